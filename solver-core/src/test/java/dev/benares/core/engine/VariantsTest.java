package dev.benares.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Reference;
import dev.benares.Solving;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.Families;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VariantsTest {
    static Stream<String> variants() {
        return Stream.of(
                "classic 3",
                "cyclic 3",
                "adjacent 3",
                "cyclic 4",
                "classic 4",
                "classic 5",
                "classic 6",
                "classic 7",
                "classic 8",
                "single 0",
                "paired 0");
    }

    static PuzzleSpec spec(String variant, int size) {
        String[] words = variant.split(" ");
        return new PuzzleSpec(
                words[1].equals("0") ? "rings" : "hanoi", size, words[0], Integer.parseInt(words[1]), null, null);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void smallSolutionsAreAsShortAsASearchFinds(String variant) {
        for (int size = 0; Math.pow(Math.max(2, spec(variant, 0).pegs()), size) < 5000; size++) {
            Puzzle puzzle = Families.puzzle(spec(variant, size));
            Stretch measured = Solving.solve(puzzle).stretch();
            assertThat(measured.end()).isEqualTo(puzzle.goal());
            assertThat(measured.range().count().intValueExact())
                    .isEqualTo(BruteForce.distancesFrom(puzzle.start().places(), puzzle.spec())
                            .get(puzzle.goal().places()));
        }
    }

    @ParameterizedTest
    @CsvSource({"classic 3,4", "cyclic 3,4", "adjacent 3,4", "single 0,6", "paired 0,6", "paired 0,5"})
    void theDistanceFormulaHoldsForEveryPosition(String variant, int size) {
        Puzzle puzzle = Families.puzzle(spec(variant, size));
        for (String position :
                BruteForce.distancesFrom(puzzle.start().places(), puzzle.spec()).keySet()) {
            assertThat(puzzle.formula()
                            .distanceToGoal()
                            .apply(new Position(position))
                            .intValueExact())
                    .as(position)
                    .isEqualTo(BruteForce.distancesFrom(position, puzzle.spec())
                            .get(puzzle.goal().places()));
        }
    }

    @ParameterizedTest
    @CsvSource({"classic 3,4", "single 0,6"})
    void everyPairOfPositionsIsJoinedByAShortestWay(String variant, int largest) {
        for (int size = 1; size <= largest; size++) {
            Puzzle usual = Families.puzzle(spec(variant, size));
            for (String start : BruteForce.distancesFrom(usual.start().places(), usual.spec())
                    .keySet()) {
                BruteForce.distancesFrom(start, usual.spec()).forEach((goal, distance) -> {
                    Stretch measured = Solving.solve(between(usual, new Position(start), new Position(goal)))
                            .stretch();
                    assertThat(measured.range().count() + " " + measured.end().places())
                            .isEqualTo(distance + " " + goal);
                });
            }
        }
    }

    @Property(seed = "4", tries = 20)
    void anyTwoPositionsOfSixtyFourPiecesAreJoined(@ForAll long seed, @ForAll boolean tower) {
        Random random = new Random(seed);
        Supplier<Position> position = () -> new Position(
                random.ints(64, 0, tower ? 3 : 2).mapToObj(Integer::toString).collect(Collectors.joining()));
        Puzzle puzzle =
                between(Families.puzzle(spec(tower ? "classic 3" : "single 0", 64)), position.get(), position.get());
        assertThat(Solving.solve(puzzle, SolvingMethod.COMPOSED, puzzle.allMoves())
                        .stretch()
                        .end())
                .isEqualTo(puzzle.goal());
    }

    private static Puzzle between(Puzzle usual, Position start, Position goal) {
        PuzzleSpec spec = usual.spec();
        return Families.puzzle(new PuzzleSpec(
                spec.family(),
                spec.size(),
                spec.rule(),
                spec.pegs(),
                usual.notation().write(start),
                usual.notation().write(goal)));
    }

    @ParameterizedTest
    @CsvSource({"3/2 1/,2 1/3/,5,2", "2/1/,1/2/,3,1"})
    void theLargestDiskMovesTwiceOnlyWhereThatIsShorter(String start, String goal, int moves, int ofLargest) {
        int disks = start.charAt(0) - '0';
        Stretch measured = Solving.solve(Families.puzzle(new PuzzleSpec("hanoi", disks, "classic", 3, start, goal)))
                .stretch();
        assertThat(measured.range().count()).isEqualTo(moves);
        assertThat(measured.tallies().movesOf(disks)).isEqualTo(ofLargest);
    }

    @Test
    void frameStewartParksTheFewestDisksOnTheLowestSparePeg() {
        Puzzle puzzle = Families.puzzle(spec("classic 4", 4));
        assertThat(HexFormat.ofDelimiter(" ")
                        .formatHex(Solving.bytes(puzzle, Solving.solve(puzzle), puzzle.allMoves())))
                .isEqualTo("01 03 02 32 03 20 23 03 13");
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everySizeComposesToItsFormula(String variant) {
        for (int size = 0; size <= 64; size++) {
            Puzzle puzzle = Families.puzzle(spec(variant, size));
            Stretch measured = Solving.solve(puzzle, SolvingMethod.COMPOSED, puzzle.allMoves())
                    .stretch();
            assertThat(puzzle.solution().length()).isEqualTo(measured.range().count());
            assertThat(measured.end()).isEqualTo(puzzle.goal());
            assertThat(puzzle.formula().tallies()).isIn(null, measured.tallies());
        }
    }

    @Test
    @Tag("campaign")
    void countsMatchThePublishedSequences() {
        Map<String, String> variants = Map.of(
                "hanoi-classic",
                "classic 3",
                "hanoi-cyclic-two-steps",
                "cyclic 3",
                "hanoi-adjacent",
                "adjacent 3",
                "hanoi-4-pegs",
                "classic 4",
                "hanoi-5-pegs",
                "classic 5",
                "hanoi-6-pegs",
                "classic 6",
                "rings",
                "single 0",
                "rings-first-two-together",
                "paired 0");
        List<String[]> rows = Reference.rows("sequences.csv").stream()
                .filter(row -> variants.containsKey(row[0]))
                .toList();
        assertThat(rows).hasSizeGreaterThan(250).allSatisfy(row -> {
            Puzzle puzzle = Families.puzzle(spec(variants.get(row[0]), Integer.parseInt(row[1])));
            assertThat(Solving.solve(puzzle, SolvingMethod.COMPOSED, puzzle.allMoves())
                            .stretch()
                            .range()
                            .count())
                    .hasToString(row[2]);
        });
    }
}
