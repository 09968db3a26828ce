package dev.benares.core.grading;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.CallTrace;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.hanoi.grading.TowerGrader;
import dev.benares.core.puzzle.rings.RingsGrader;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.grading.SlideGrader;
import java.io.IOException;
import java.io.StringReader;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Whatever is put around an answer, its grade is the bare answer's or there is none; and a marked answer always has it. */
class SurroundingsTest {
    private static final List<String> PROSE = List.of(
            "Here is the solution:",
            "Total moves: 15",
            "Let me think again.",
            "I hope that this helps!",
            "We must bring the whole tower from A to C without breaking a rule.",
            "It takes 2^n - 1 moves (see 1.2).",
            "Phase 2",
            "An entry [d, s, t] takes disk d from s to t.",
            "The blank has to go down and right in the end.",
            "Ring 1 may come off at any time.",
            "```python\ndef solve(n, a, b, c):\n    if n == 0:\n        return []\n    moves = []\n    return solve(n - 1, a, c, b) + [[n, a, b]]\n\nsolve(3, 0, 2, 1)\n```",
            "void go(int n, char a, char b) {\n    if (n == 1) printf(\"Move disk 1 from %c to %c\", a, b);\n    go(n - 1, a, b);\n}");

    /** A format has {0} for the step, and a move's values from {1} on. One that begins with a bracket is an entry of a list. */
    private record Family(
            Supplier<Grader> graders, List<List<Object>> solution, String drawing, List<String> formats) {}

    private static Family tower(int disks) {
        List<List<Object>> moves = CallTrace.of(disks).stream()
                .filter(line -> line.step() > 0)
                .map(move -> List.<Object>of(
                        move.disks(),
                        move.from(),
                        move.to(),
                        move.from().charAt(0) - 'A',
                        move.to().charAt(0) - 'A'))
                .toList();
        return new Family(
                () -> new TowerGrader(Goal.of(Families.puzzle(Hanoi.classic(disks))), null, List.of()),
                moves,
                "A: " + "4 3 2 1".substring(8 - 2 * disks) + "\nB:\nC:",
                List.of(
                        "Move disk {1} from {2} to {3}",
                        "{2} -> {3}",
                        "{0}. {2} → {3}",
                        "{2}{3}",
                        "{4} {5}",
                        "[{1}, {4}, {5}]",
                        "[''{2}'', ''{3}'']",
                        "Schijf {1} van {2} naar {3}"));
    }

    private static List<Family> families() {
        Board board = BoardText.parse("4 1 3/7 2 6/0 5 8", null, "");
        BoardTask task = new BoardTask("", board, Board.blankLast(board.box()), null);
        return List.of(
                tower(3),
                tower(4),
                new Family(
                        () -> new RingsGrader(
                                Goal.of(Families.puzzle(new PuzzleSpec("rings", 4, "single", 0, null, null))), null),
                        pairs("2 off,1 off,4 off,1 on,2 on,1 off,3 off,1 on,2 off,1 off"),
                        "1111",
                        List.of("ring {1} {2}", "{0}. Take ring {1} {2}", "[{1}, \"{2}\"]", "{1}")),
                new Family(
                        () -> new SlideGrader(task, SlideGrader.Directions.TILE, any -> null),
                        pairs("7 down,4 down,1 left,2 up,5 up,8 left"),
                        "4 1 3\n7 2 6\n_ 5 8",
                        List.of("tile {1} {2}", "{2}", "{1}", "{0}. Slide tile {1} {2}", "[{1}, \"{2}\"]")));
    }

    private static List<List<Object>> pairs(String moves) {
        return Arrays.stream(moves.split(","))
                .map(move -> List.<Object>of((Object[]) move.split(" ")))
                .toList();
    }

    @Test
    void theGradeIsTheBareAnswers() {
        Random random = new Random(23);
        List<Family> families = families();
        SoftAssertions grades = new SoftAssertions();
        for (int i = 0; i < Integer.getInteger("cases", 1000); i++) {
            Family family = any(families, random);
            String format = any(family.formats(), random);
            String answer = written(spoilt(family.solution(), random), format);
            String bare = grade(family, answer);
            String before = around(family, random)
                    + (random.nextBoolean()
                            ? "A first try:\n"
                                    + written(spoilt(family.solution(), random), any(family.formats(), random))
                                    + "\nNo, again.\n"
                            : "");
            String after = around(family, random)
                    + (random.nextInt(3) == 0
                            ? "It opens with "
                                    + written(family.solution().subList(0, 2), format)
                                            .replace("\n", ", then ") + " as you see.\n"
                            : "");
            String marked =
                    switch (random.nextInt(3)) {
                        case 0 -> "<think>\n" + before + "</think>\n<answer>\n" + answer + "\n</answer>\n" + after;
                        case 1 -> before + "```\n" + answer + "\n```\n" + after;
                        default ->
                            before + (format.startsWith("[") ? "moves = " + answer : "<answer>" + answer + "</answer>")
                                    + "\n" + after;
                    };
            grades.assertThat(bare).as(answer).isNotEqualTo("unreadable");
            grades.assertThat(grade(family, marked)).as(marked).isEqualTo(bare);
            String unmarked = before + answer + "\n" + after;
            grades.assertThat(grade(family, unmarked)).as(unmarked).isIn(bare, "unreadable");
        }
        grades.assertAll();
    }

    @Test
    void aRemarkAfterOneMoveNeverFailsARightAnswer() {
        Random random = new Random(24);
        SoftAssertions grades = new SoftAssertions();
        for (Family family : families()) {
            for (String format : family.formats()) {
                String answer = written(family.solution(), format);
                List<String> lines = answer.lines().toList();
                for (int at : List.of(0, lines.size() / 2, lines.size() - 1)) {
                    List<String> remarked = new ArrayList<>(lines);
                    remarked.set(
                            at,
                            lines.get(at)
                                    + any(
                                            List.of(
                                                    " which clears the way for all the others",
                                                    " Masi 👩‍🎨 ✅",
                                                    " 39 ℃, 2 µm, 14 ㎡, № 37"),
                                            random));
                    String text = String.join("\n", remarked);
                    grades.assertThat(grade(family, text)).as(text).isIn(grade(family, answer), "unreadable");
                }
            }
        }
        grades.assertAll();
    }

    /** As it is, cut short, or with a move made twice or left out. */
    private static List<List<Object>> spoilt(List<List<Object>> solution, Random random) {
        List<List<Object>> moves = new ArrayList<>(solution);
        int at = 3 + random.nextInt(moves.size() - 3);
        switch (random.nextInt(5)) {
            case 0 -> moves.subList(at, moves.size()).clear();
            case 1 -> moves.add(at, moves.get(at));
            case 2 -> moves.remove(at);
            default -> {}
        }
        return moves;
    }

    private static String written(List<List<Object>> moves, String format) {
        boolean listed = format.startsWith("[");
        return IntStream.range(0, moves.size())
                .mapToObj(i -> MessageFormat.format(
                        format,
                        Stream.concat(Stream.of(i + 1), moves.get(i).stream()).toArray()))
                .collect(Collectors.joining(listed ? ", " : "\n", listed ? "[" : "", listed ? "]" : ""));
    }

    private static String around(Family family, Random random) {
        return Stream.generate(() -> (random.nextInt(6) == 0 ? family.drawing() : any(PROSE, random)) + "\n")
                .limit(random.nextInt(3))
                .collect(Collectors.joining());
    }

    private static String grade(Family family, String text) {
        try {
            Grade grade = family.graders().get().grade(new StringReader(text), Hints.NONE);
            return grade.legal() + " " + grade.solved() + " " + grade.measured();
        } catch (BadInputException | IOException e) {
            return "unreadable";
        }
    }

    private static <T> T any(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }
}
