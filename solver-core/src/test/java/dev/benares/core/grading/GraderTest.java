package dev.benares.core.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.text.MovePattern;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.hanoi.TowerGoals;
import dev.benares.core.puzzle.hanoi.grading.TowerGrader;
import dev.benares.core.puzzle.rings.RingsGrader;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.text.MessageFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraderTest {
    /** Disk, from and to, for three disks. */
    private static final int[][] MOVES = {{1, 0, 2}, {2, 0, 1}, {1, 2, 1}, {3, 0, 2}, {1, 1, 0}, {2, 1, 2}, {1, 0, 2}};

    /** In a template: step, disk, disk from 0, disk from the largest, letters, numbers from 1, numbers from 0, roles. */
    private static String written(String template, String between) {
        List<String> roles = List.of("source", "auxiliary", "target");
        return IntStream.range(0, MOVES.length)
                .mapToObj(i -> {
                    int[] move = MOVES[i];
                    return MessageFormat.format(
                            template,
                            i + 1,
                            move[0],
                            move[0] - 1,
                            4 - move[0],
                            (char) ('A' + move[1]),
                            (char) ('A' + move[2]),
                            move[1] + 1,
                            move[2] + 1,
                            move[1],
                            move[2],
                            roles.get(move[1]),
                            roles.get(move[2]));
                })
                .collect(Collectors.joining(between));
    }

    private static Grade tower(String text) throws IOException {
        return tower(3, null, null, text);
    }

    static Grade tower(int disks, String goal, Integer pegsFrom, String text, String... names) throws IOException {
        return new TowerGrader(
                        new TowerGoals(remark -> {}).of(new PuzzleSpec("hanoi", disks, "classic", 3, null, goal), true),
                        pegsFrom,
                        List.of(names))
                .grade(new StringReader(text), Hints.NONE);
    }

    private static Grade rings(String rule, String text) throws IOException {
        return new RingsGrader(Goal.of(Families.puzzle(new PuzzleSpec("rings", 3, rule, 0, null, null))), null)
                .grade(new StringReader(text), Hints.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Move disk {1} from {4} to {5}",
                "move disk {1} from rod {6} to rod {7}",
                "{4} -> {5}",
                "{4}→{5}",
                "{9} ← {8}",
                "{4}{5}",
                "{6} {7}",
                "{8} {9}",
                "{0}: disk {1} from {4} to {5}",
                "{0},{1},{4},{5}",
                "{0};{1};{6};{7}",
                "Step {0}: Move disk {2} from peg {8} to peg {9}.",
                "Disk {3} moved from {4} to {5}",
                "{0}. {4} --> {5}",
                "{0}) {6} => {7}",
                "{1} {4} {5}",
                "Move {0}: {4} to {5}",
                "({6}, {7})",
                "{4}-{5}",
                "Lleva la pieza {1} desde {4} hasta {5}",
                "Sposta il disco {1} da {4} a {5}",
                "Mova o disco {1} de {6} para {7}",
                "将盘子{1}从{4}移动到{5}",
                "Переместить диск {1} с {6} на {7}",
                "Bewege Scheibe {1} von Stab {4} nach Stab {5}",
                "Move 1 disk from {4} to {5}",
                "{8}{9}",
                "[{6}, {7}, {1}]",
                "[INFO] 12:00:0{0} {4} -> {5}",
                "move({1}, {4}, {5})",
                "Move disk [{1}] from [{4}] to [{5}]",
                "Move disk #{1} from T{6} to T{7}",
                "| {0} | {1} | {4} | {5} |",
                "{4} -> {5}  // disk {1} from {6} to {7}",
                "Move from {6} to {7} = ({6},{7})",
                "Move disk {1} from the {10} peg to the {11} peg",
                "'{'\"source\": \"{4}\", \"target\": \"{5}\"'}'",
                "Move disk {1} to {5} from {4}",
                "**Step {0}:** Move disk {1} from Peg {4} to Peg {5}.",
                "Disk {1}: {4} -> {5}\nA: 3 2\nB:\nC: 1",
                "{6} -> {7}\n[[3, 2], [], [1]]",
                "{4} -> {5} (disk {1})",
                "Move a disk from {10} to {11}",
                "Move disk {1} from source {4} to destination {5}",
                "'{'\"step\":\"{0}\",\"disk\":{1},\"from\":\"{4}\",\"to\":\"{5}\"'}'",
                "'{'\"to\": {7}, \"from\": {6}'}'"
            })
    void readsALineForEachMove(String template) throws IOException {
        Grade grade = tower("Tower of Hanoi (3 disks), 2027-01-04\r\n7\r\n\r\n" + written(template, "\r\n\r\n")
                + "\r\nTotal: 7 moves\r\n");
        assertThat(grade.firstIllegal()).as(template).isNull();
        assertThat(grade.optimal()).isTrue();
    }

    @Test
    void readsListsAndTables() throws IOException {
        for (String text : List.of(
                "[" + written("[{6},{7}]", ",") + "]",
                "moves = [" + written("(''{4}'', ''{5}'')", ", ") + "]",
                "[\n" + written(" [\n  {8},\n  {9}\n ]", ",\n") + "\n]",
                "[" + written("\"Move disk {1} from {4} to {5}\"", ", ") + "]",
                written("{4}{5}", " "),
                written("{6}->{7}", " "),
                "To;From;Disk\n;;\n" + written("{5};{4};{1}", "\n"),
                "note,from,to\n" + written("\"fine, (so far)\",{4},{5}", "\n") + "\nTotal: 7 moves",
                written("\u001B[32m{4} -> {5}\u001B[0m", "\n"),
                "Solution: " + written("{4}->{5}", ", "),
                written("Move disk {1} from {4} to {5}.", " "),
                "| Step | From | To | Pegs |\n|---|---|---|---|\n| 0 | - | - | [3, 2, 1] |\n"
                        + written("| {0} | {8} | {9} | [3, 2] [1] |", "\n"),
                "Step Disk From To Left\n" + written("{0} {1} {6} {7} {3}", "\n"),
                "A -> C\nMove disk 2 from A to B\nCB\nmove disk 3 from rod A to rod C\nB A\n2: B to C\nA→C",
                "Moving 3 disks from A to C\n" + written("{4} -> {5}", "\n") + "\nThe tower has gone from A to C",
                written("{4} -> {5}", "\n").replace('A', 'S').replace('B', 'A').replace('C', 'D'),
                written("peg{4} -> peg{5}", "\n"),
                "(move d1 d2 peg3)\n(move d2 d3 peg2)\n(move d1 peg3 d2)\n(move d3 peg1 peg3)\n(move d1 d2 peg1)\n(move d2 peg2 d3)\n(move d1 peg1 d2)",
                "source,target\n" + written("{4},{5}", "\n"))) {
            assertThat(tower(text).optimal()).as(text).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC AC       | 2 | puts disk 2 from A on the smaller disk 1
            BC          | 1 | B is empty
            AC AD       | 2 | no peg D
            1->3 1->0   | 2 | no peg 0
            0->2 0->3   | 2 | no peg 3
            """)
    void namesTheFirstIllegalMoveAndWhy(String text, long step, String reason) throws IOException {
        Grade grade = tower(text);
        assertThat(grade.firstIllegal().step()).isEqualTo(step).isEqualTo(grade.measured() + 1);
        assertThat(grade.firstIllegal().reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({"disk 1 from A,disk 3 from A,1", "disk 3,disk 2,4"})
    void aLineThatNamesTheWrongDiskIsIllegal(String right, String wrong, long step) throws IOException {
        Grade grade = tower(written("disk {1} from {4} to {5}", "\n").replaceFirst(right, wrong));
        assertThat(grade.firstIllegal().line()).isEqualTo(step);
        assertThat(grade.notes()).contains("Disks count from 1, smallest first.");
    }

    @Test
    void tellsSolvedFromOptimal() throws IOException {
        Grade detour = tower("AB BA " + written("{4}{5}", " "));
        assertThat(List.of(detour.legal(), detour.solved(), detour.optimal())).containsExactly(true, true, false);
        String ontoB = "AB AC BC AB CA CB AB";
        assertThat(tower(ontoB).solved()).isFalse();
        assertThat(tower(ontoB).notes()).anyMatch(note -> note.contains("--goal any"));
        assertThat(tower(3, "any", null, ontoB).optimal()).isTrue();
    }

    @Test
    void saysHowPegsWereReadAndNamesTheFlagWhereInDoubt() throws IOException {
        assertThat(tower("0 2").notes()).containsExactly("Pegs count from 0, so 0 is A.");
        assertThat(tower("1 2").notes().get(0)).contains("from 1", "--pegs-from 0");
        assertThat(tower(3, null, 0, "1 2").legal()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "A C|oops|A B,Line 2",
        "A C||A ?|C B,Line 3",
        "A C|Move disk 2 from A to,Line 2",
        "1 3|1.5 2|3 2,Line 2",
        "just prose,No moves",
        "A C|A B|left -> ?|C B,Line 3",
        "foo -> baz|foo -> bar|baz -> bar,--peg-names",
        "A -> C|A -> B|C -> B|A -> ?,Line 4",
        "I cannot list them|First move the top ones from A to B|then the rest|Sorry,Line 2",
        "note;from;to|;A;C|oops|;A;B,Line 3"
    })
    void aLineThatCannotBeReadIsNeverSkipped(String lines, String message) {
        assertThatThrownBy(() -> tower(lines.replace('|', '\n')), lines)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            single; 1|3|1|2|1
            single; 0 2 0 1 0
            single; 5|1: ring 1 off|2: ring 3 off|3: ring 1 on|4: ring 2 off|5: ring 1 off|5
            single; Remove ring 1|Take ring 3 off the bar|Put ring 1 on|ring 2 down|ring 1
            paired; step,ring,action|1,1,off|2,3,off|3,1,on|4,1+2,off
            paired; action,ring,step|off,1,1|off,3,2|on,1,3|off,1+2,4
            paired; 1 off, 3 off, 1 on, rings 1 and 2 off
            """)
    void readsRings(String rule, String lines) throws IOException {
        assertThat(rings(rule, lines.replace('|', '\n')).optimal()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"ring 3 off,while ring 1 is on", "ring 1 on,on already", "1+2 off,paired rule", "ring 9 off,no ring 9"})
    void namesWhyARingCannotMove(String text, String reason) throws IOException {
        assertThat(rings("single", text).firstIllegal().reason()).contains(reason);
    }

    @Test
    void theLastCompleteListOfAChatIsItsAnswer() throws IOException {
        String right = "moves = [" + written("[{1}, {8}, {9}]", ", ") + "]\n";
        String wrong = "moves = [[1, 0, 2], [2, 0, 2], [1, 2, 1]]\n";
        assertThat(tower(wrong + "Wait, that fails.\n" + right
                                + "The form is [[1, 0, 2], [2, 0, 1], ...], and [1, 0, 2] comes first.")
                        .optimal())
                .isTrue();
        assertThat(tower(right + "Or shorter:\n" + wrong).firstIllegal())
                .extracting("step", "line")
                .containsExactly(2L, 3L);
        assertThat(tower(right + "Once more: [[1, 0, 2], [2, 0, 2]").optimal()).isTrue();
        assertThat(tower("A -> C\nA -> C\nNo. Again:\n" + written("{4} -> {5}", "\n"))
                        .optimal())
                .isTrue();
    }

    @Test
    void anIllegalMoveIsReportedThoughALaterLineCannotBeRead() throws IOException {
        assertThat(tower("A -> C\nA -> C\nA -> ?\nC -> B").firstIllegal().step())
                .isEqualTo(2);
    }

    @Test
    void pegsHaveTheNamesThatAreGiven() throws IOException {
        String text = "von Quelle nach Hilfe\nvon Quelle nach Ziel\nvon Hilfe nach Ziel";
        assertThat(tower(2, null, null, text, "Quelle", "Hilfe", "Ziel").optimal())
                .isTrue();
        assertThat(tower(2, null, null, text, "Quelle", "Ziel", "Hilfe").solved())
                .isFalse();
        assertThatThrownBy(() -> tower(2, null, null, text)).hasMessageContaining("--peg-names");
    }

    @Test
    void aPlanMustNameWhatLiesUnderEachDisk() throws IOException {
        assertThat(tower("(move d1 d2 peg3)\n(move d2 d3 peg2)\n(move d1 peg3 peg2)")
                        .firstIllegal()
                        .step())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"AC AB,,5", "AC AB CB BC,4,5", "AB BC AB CB AC BA BC AC,1,0", "AC AB CB 1AC,,4"})
    void findsTheFirstDetourAndTheDistanceLeft(String text, Long detour, int left) throws IOException {
        assertThat(tower(text.replace(' ', '\n').replace("1AC", "disk 9 from A to C")))
                .extracting("firstDetour", "distanceLeft")
                .containsExactly(detour, BigInteger.valueOf(left));
    }

    @Test
    void pegNamesAreAnyDistinctWords() throws IOException {
        assertThat(tower(
                                2,
                                null,
                                null,
                                "disk 1 from S to A1\ndisk 2 from S to A2\ndisk 1 from A1 to A2",
                                "S",
                                "A1",
                                "A2")
                        .optimal())
                .isTrue();
        assertThat(tower(2, null, null, "left rod -> from\nleft rod -> 甲\nfrom -> 甲", "left rod", "from", "甲")
                        .optimal())
                .isTrue();
    }

    @Test
    void fencedPartsAreOneAnswerAndAFencedQuotationIsNone() throws IOException {
        assertThat(tower("First:\n```\nA -> C\nA -> B\nC -> B\n```\nThen:\n```\nA -> C\nB -> A\nB -> C\nA -> C\n```")
                        .optimal())
                .isTrue();
        assertThat(tower("```\n" + written("{4} -> {5}", "\n") + "\n```\nNote the end:\n```\nB -> C\nA -> C\n```")
                        .optimal())
                .isTrue();
    }

    @Test
    void positionsGiveTheirMoves() throws IOException {
        assertThat(tower(2, null, null, "0: [[2,1],[],[]]\n1: [[2],[1],[]]\n2: [[],[1],[2]]\n3: [[],[],[2,1]]")
                        .optimal())
                .isTrue();
        assertThat(tower(2, null, null, "2 1//\n2/1/\n/1 2/").firstIllegal().step())
                .isEqualTo(2);
        assertThat(rings("single", "111\n110\n010\n011\n001\n000").optimal()).isTrue();
        assertThatThrownBy(() -> tower(2, null, null, "2 1//\n2/1/\n//2 1")).hasMessageContaining("Line 3");
    }

    @Test
    void patternsNameTheAnswerAndItsFormat() throws IOException {
        Hints hints =
                new Hints(Pattern.compile("FINAL:(.*)END"), new MovePattern("{to} takes {disk} off {from} at {}"));
        String text =
                "B takes 1 off A at noon\nFINAL:\n" + written("{5} takes {1} off {4} at 1{0}h", "\n") + "\nEND A -> B";
        assertThat(new TowerGrader(Goal.of(Families.puzzle(Hanoi.classic(3))), null, List.of())
                        .grade(new StringReader(text), hints)
                        .optimal())
                .isTrue();
        assertThatThrownBy(() -> tower("Step 1: 1 goes Q then A\nStep 2: 2 goes Q then W\nStep 3: 1 goes A then W"))
                .hasMessageContaining("--move-pattern 'Step {}: {disk} goes {from} then {to}'");
    }
}
