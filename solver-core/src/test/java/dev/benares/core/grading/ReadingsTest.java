package dev.benares.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.hanoi.grading.TowerGrader;
import dev.benares.core.puzzle.rings.RingsGrader;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.grading.SlideGrader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A grade rests on all of the answer and on nothing else, and what solves under a plausible reading never fails. */
class ReadingsTest {
    private static final String UNREADABLE = "unreadable";
    private static final List<String> PROSE = List.of(
            "Carry(k - 1, start, other, goal)",
            "hanoi(n, source, target, spare)",
            "Each entry is disk, from, to.",
            "Format: disk, from, to",
            "For each step, ring, action, and so on",
            "Is it [optimal?",
            "Use the form { from, to",
            "Nodes expanded: 12",
            "Good luck, have fun");
    private static final List<String> PROSE_WITH_VALUES = List.of(
            "2027-01-04 12:30",
            "Disks are numbered 1, 2, 3.",
            "That is all right.",
            "Nothing is left.",
            "The set {1, 2, 3} has them.",
            "Pegs: A, B, C",
            "hanoi(3, 1, 3, 2)");

    /**
     * A puzzle with a solution. A form is written "head~entry~separator~tail", and its entry has {0} for the step.
     *
     * @param positions the start and the position after each move, with square brackets
     * @param read the forms that the manual lists
     * @param plausible forms that a person could read
     */
    private record Sample(
            Supplier<Grader> graders,
            List<List<Object>> moves,
            List<String> positions,
            List<String> read,
            List<String> plausible) {
        String solved() {
            return "solved " + moves.size();
        }

        String grade(String text) {
            try {
                Grade grade = graders.get().grade(new StringReader(text), Hints.NONE);
                return (grade.solved() ? "solved " : grade.legal() ? "unsolved " : "illegal ") + grade.measured();
            } catch (BadInputException e) {
                return UNREADABLE;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String toString() {
            return positions.get(0);
        }
    }

    static Stream<Sample> samples() {
        Random random = new Random(29);
        return Stream.concat(
                Stream.of(tower(2), tower(3), tower(4), rings(3), rings(4), rings(5)),
                IntStream.range(0, 8).mapToObj(i -> board(3 + i % 2, 2 + i, random)));
    }

    /** A move has its disk, its pegs as letters, and its pegs as numbers. */
    private static Sample tower(int disks) {
        List<int[]> solution = new ArrayList<>();
        WrappedSolutionsTest.solve(disks, 0, 2, solution);
        List<List<Integer>> pegs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        IntStream.range(0, disks).forEach(i -> pegs.get(0).add(disks - i));
        List<String> positions = new ArrayList<>(List.of(pegs.toString()));
        List<List<Object>> moves = new ArrayList<>();
        for (int[] move : solution) {
            pegs.get(move[1]).remove(Integer.valueOf(move[0]));
            pegs.get(move[2]).add(move[0]);
            positions.add(pegs.toString());
            moves.add(List.of(move[0], (char) ('A' + move[1]), (char) ('A' + move[2]), move[1] + 1, move[2] + 1));
        }
        return new Sample(
                () -> new TowerGrader(Goal.of(Families.puzzle(Hanoi.classic(disks))), null, List.of()),
                moves,
                positions,
                List.of(
                        "~Move disk {1} from {2} to {3}~\n~",
                        "~{4} {5}~\n~",
                        "~{2}{3}~ ~",
                        "~{0},{1},{4},{5}~\n~",
                        "[\n~[{1}, {4}, {5}]~,\n~\n]",
                        "step,from,to\n~{0},{2},{3}~\n~"),
                List.of(
                        "~{4},{5}~,~",
                        "[~{1} {4} {5}~; ~]",
                        "~{4}-{5}~, ~",
                        "~move({1},{5},{0}).~\n~",
                        "~{1} {5}~\n~",
                        "~{1} -> {5}~\n~",
                        "~{3} {2}~\n~",
                        "~{4} {1} {5}~\n~",
                        "~{0}. {1} {5} {4}~\n~",
                        "~{1}{5}~\n~"));
    }

    /** A move has its ring, its action as a word and as a bit, and its ring from the other end. */
    private static Sample rings(int rings) {
        List<Integer> on = new ArrayList<>(Collections.nCopies(rings, 1));
        List<String> positions = new ArrayList<>(List.of(on.toString()));
        List<List<Object>> moves = new ArrayList<>();
        for (int turn = rings; on.contains(1); turn++) {
            int ring = turn % 2 == 1 ? 0 : on.indexOf(1) + 1;
            on.set(ring, 1 - on.get(ring));
            positions.add(on.toString());
            moves.add(List.of(ring + 1, on.get(ring) == 1 ? "on" : "off", on.get(ring), rings - ring));
        }
        PuzzleSpec spec = new PuzzleSpec("rings", rings, "single", 0, null, null);
        return new Sample(
                () -> new RingsGrader(Goal.of(Families.puzzle(spec)), null),
                moves,
                positions,
                List.of("~ring {1} {2}~\n~", "~{1}~\n~", "~{1}~ ~", "[~{1}~, ~]", "~{1} {2}~, ~"),
                List.of("~{1}~~", "~({1},{3})~\n~", "~{1},{3}~,~", "~{0}. {1}~ ~", "~ring {4} {2}~\n~", "~{4}~ ~"));
    }

    /** A move has its tile and its direction. The board is a random walk away from the goal. */
    private static Sample board(int width, int length, Random random) {
        int cells = width * width;
        List<Integer> tiles = new ArrayList<>(
                IntStream.rangeClosed(1, cells).mapToObj(i -> i % cells).toList());
        List<String> positions = new ArrayList<>(List.of(tiles.toString()));
        List<List<Object>> moves = new ArrayList<>();
        for (int before = -1; moves.size() < length; ) {
            int way = random.nextInt(4);
            int blank = tiles.indexOf(0);
            int cell = blank + List.of(-width, width, -1, 1).get(way);
            if (cell >= 0 && cell < cells && cell != before && (way < 2 || cell / width == blank / width)) {
                moves.add(
                        0,
                        List.of(
                                tiles.get(cell),
                                List.of("up", "down", "left", "right").get(way)));
                Collections.swap(tiles, blank, cell);
                positions.add(0, tiles.toString());
                before = blank;
            }
        }
        return new Sample(
                sliding(tiles.toString()),
                moves,
                positions,
                List.of(
                        "~tile {1} {2}~\n~",
                        "~{1}~\n~", "~{1}~ ~", "[~{1}~, ~]", "~{2}~\n~", "~{0}. {2}~\n~", "~{2}~, ~"),
                List.of("~{1}~~", "~{0}. {1}~ ~", "~{1} {2}~ ~", "~{0} {1}~\n~", "~move({1},{0}).~\n~"));
    }

    private static Supplier<Grader> sliding(String start) {
        Board board = BoardText.parse(start, null, "");
        BoardTask task = new BoardTask("", board, Board.blankLast(board.box()), null);
        return () -> new SlideGrader(task, SlideGrader.Directions.TILE, any -> null);
    }

    private static String written(List<List<Object>> moves, String form) {
        String[] parts = form.split("~", -1);
        return IntStream.range(0, moves.size())
                .mapToObj(i -> MessageFormat.format(
                        parts[1],
                        Stream.concat(Stream.of(i + 1), moves.get(i).stream()).toArray()))
                .collect(Collectors.joining(parts[2], parts[0], parts[3]));
    }

    /** Without its last move; and with the last move made twice. */
    private static List<List<List<Object>>> wrong(Sample sample) {
        List<List<Object>> moves = sample.moves();
        return List.of(
                moves.subList(0, moves.size() - 1),
                Stream.concat(moves.stream(), Stream.of(moves.get(moves.size() - 1)))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aRightAnswerNeverFails(Sample sample) {
        for (String form : sample.read()) {
            assertThat(sample.grade(written(sample.moves(), form))).as(form).isEqualTo(sample.solved());
        }
        for (String form : sample.plausible()) {
            assertThat(sample.grade(written(sample.moves(), form))).as(form).isIn(sample.solved(), UNREADABLE);
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aWrongAnswerNeverPasses(Sample sample) {
        for (List<List<Object>> moves : wrong(sample)) {
            for (String form : sample.read()) {
                assertThat(sample.grade(written(moves, form))).as(form).matches("(unsolved|illegal) \\d+");
            }
            for (String form : sample.plausible()) {
                assertThat(sample.grade(written(moves, form))).as(form).doesNotStartWith("solved");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void proseNeverChangesAGrade(Sample sample) {
        for (String form : sample.read()) {
            String right = written(sample.moves(), form);
            for (String prose : PROSE) {
                for (String text : List.of(prose + "\n\n" + right, right + "\n\n" + prose)) {
                    assertThat(sample.grade(text)).as(text).isEqualTo(sample.solved());
                }
            }
            for (String answer : List.of(right, written(wrong(sample).get(0), form))) {
                String bare = sample.grade(answer);
                Stream.concat(PROSE.stream(), PROSE_WITH_VALUES.stream())
                        .flatMap(prose -> Stream.of(prose + "\n" + answer, answer + "\n" + prose))
                        .forEach(text -> assertThat(sample.grade(text)).as(text).isIn(bare, UNREADABLE));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void positionsGiveTheirMovesInAnyBrackets(Sample sample) {
        for (String brackets : List.of("[]", "{}", "()")) {
            List<String> positions = new ArrayList<>(sample.positions());
            positions.replaceAll(one -> one.replace('[', brackets.charAt(0)).replace(']', brackets.charAt(1)));
            assertThat(sample.grade(String.join("\n", positions))).as(brackets).isEqualTo(sample.solved());
            for (String form : sample.read().subList(0, 2)) {
                List<String> moves = written(sample.moves(), form).lines().toList();
                String both = IntStream.range(0, moves.size())
                        .mapToObj(i -> moves.get(i) + "\n" + positions.get(i + 1))
                        .collect(Collectors.joining("\n"));
                assertThat(sample.grade(both)).as(both).isEqualTo(sample.solved());
            }
            positions.remove(1);
            assertThat(sample.grade(String.join("\n", positions))).as(brackets).doesNotStartWith("solved");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 2 3~4 5 6~  7 8~-----~1 2 3~4 5 6~7 8
            Row 1: 1 2 3~Row 2: 4 5 6~Row 3: 7 8
            +-+-+-+~|1|2|3|~+-+-+-+~|4|5|6|~+-+-+-+~|7|8| |~+-+-+-+
            ┌─┬─┬─┐~│1│2│3│~├─┼─┼─┤~│4│5│6│~├─┼─┼─┤~│7│8│ │~└─┴─┴─┘
            Top: 1 2 3~Middle: 4 5 6~Bottom: 7 8~I cannot solve it.
            The top row is 1 2 3~The middle row is 4 5 6~7 8
            Before the move: 1 2 3~Before the move, lower: 4 5 6 (done)~Last move: 7 8
            top: [1, 2, 3]~middle: [4, 5, 6]~bottom: [7, 8]
            U~1 2 3~4 5 6~7 8
            Misplaced: 7 8
            The misplaced tiles are [7, 8].
            tile 7 left~tile 8 left (twice)
            4~7 8
            D~L L
            L~That is all left.
            Move tile 7 and 4 left~Move tile 8 and 5 left
            1 2 3 4 5 6 7 0 8~1 2 3 4 5 5 7 0 8~1 2 3 4 5 6 7 8 0
            """)
    void aPartOfAnAnswerNeverPassesForTheWhole(String lines) {
        Sample sample = new Sample(sliding("1 2 3/4 5 6/0 7 8"), List.of(), List.of(""), List.of(), List.of());
        assertThat(sample.grade(lines.replace('~', '\n'))).isEqualTo(UNREADABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unreadable; [[2,1],[],[]]~[[2],[1],[]]~[[],[1],[2]]~[[],[],[1,2]]
            unreadable; [[1,2],[],[]] [[2],[1],[]] [[],[1],[2]] [[],[],[2,1]]
            unreadable; 2 1//~2/1/~/1/2~//1 2
            unreadable; A: 2 1 B: C:~A: 2 B: 1 C:~A: B: 1 C: 2~A: B: C: 1 2
            unreadable; {{2,1},{},{}}~{{2},{1},{}}~{{},{1},{2}}~{{},{},{2,1}}~{{},{},{1,2}}
            solved 3;   [[1,2],[],[]]~[[2],[1],[]]~[[],[1],[2]]~[[],[],[1,2]]
            solved 3;   [[1,0],[],[]]~[[1],[0],[]]~[[],[0],[1]]~[[],[],[1,0]]
            illegal 1;  [[2,1],[],[]]~[[2],[1],[]]~[[],[1,2],[]]~[[],[1],[2]]~[[],[],[2,1]]
            """)
    void everyPegIsWrittenInOneDirection(String grade, String lines) {
        assertThat(tower(2).grade(lines.replace('~', '\n'))).isEqualTo(grade);
    }

    @Test
    void twoDisksOutOfOrderSpoilAnyPosition() {
        Sample sample = tower(4);
        List<String> right = sample.positions();
        for (int at = 0; at < right.size(); at++) {
            List<String> positions = new ArrayList<>(right);
            positions.set(at, right.get(at).replaceFirst("(\\d), (\\d)", "$2, $1"));
            String text = String.join("\n", positions);
            assertThat(sample.grade(text)).as(text).isEqualTo(UNREADABLE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Board: 1 2 3 4 5 6 0 7 8~Moves: 7 8
            Moves: 7 8~Result: 1 2 3 4 5 6 7 8 0
            Solution: [7, 8]~Length: 2
            Final answer: 7 8
            Slide: 7 8
            Tiles: 7 8
            Züge: 7 7 7 8
            """)
    void aLabelledRowMayBeTheAnswer(String lines) {
        Sample sample = new Sample(sliding("1 2 3/4 5 6/0 7 8"), List.of(), List.of(""), List.of(), List.of());
        assertThat(sample.grade(lines.replace('~', '\n'))).startsWith("solved");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void numberedColumnsNeverFailARightAnswer(Sample sample) {
        for (String form : sample.read().subList(0, 2)) {
            for (String step : List.of("~{0}. ", "~{0}) ", "~Step {0}: ")) {
                List<String> moves = written(sample.moves(), form.replaceFirst("~", step))
                        .lines()
                        .toList();
                int rows = (moves.size() + 1) / 2;
                for (String gap : List.of("   ", "\t", " | ")) {
                    String text = IntStream.range(0, rows)
                            .mapToObj(i -> moves.get(i) + (i + rows < moves.size() ? gap + moves.get(i + rows) : ""))
                            .collect(Collectors.joining("\n"));
                    assertThat(sample.grade(text)).as(text).isIn(sample.solved(), UNREADABLE);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unreadable; 1. A->C   5. B->A~2. A->B   6. B->C~3. C->B   7. A->C~4. A->C
            unreadable; 1 A->C 5 B->A~2 A->B 6 B->C~3 C->B 7 A->C~4 A->C
            solved 7;   1. A->C   2. A->B~3. C->B   4. A->C~5. B->A   6. B->C~7. A->C
            illegal 1;  1. A->C   2. A->C~3. C->B   4. A->C
            illegal 1;  1. A->C~1. A->C~1. C->B~1. A->B
            illegal 1;  Step 1: disk 1: A->C~Step 2: disk 2: A->C~Step 3: disk 1: C->B
            unsolved 5; 1: A->C~2: A->B~1: C->B~3: A->C~1: B->A
            """)
    void aFailingListMustBeInTheOrderOfItsSteps(String grade, String lines) {
        assertThat(tower(3).grade(lines.replace('~', '\n'))).isEqualTo(grade);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unreadable; A -> B~A -> C (twice)~B -> C
            unreadable; A -> B (3 times)~A -> C~B -> C
            unreadable; A -> B~A -> C~B -> C twice
            solved 3;   A -> B~A -> C # checked twice~B -> C
            solved 3;   A -> B~A -> C~B -> C~The small disk moves twice.
            """)
    void aRepeatedMoveIsNeverPlayedOnce(String grade, String lines) {
        assertThat(tower(2).grade(lines.replace('~', '\n'))).isEqualTo(grade);
    }
}
