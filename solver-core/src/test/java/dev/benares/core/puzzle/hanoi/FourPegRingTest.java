package dev.benares.core.puzzle.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.benares.Solving;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.QuickSearch;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FourPegRingTest {
    private static final Hanoi HANOI = new Hanoi();
    private static final String RING = "AB,BC,CD,DA";

    private static PuzzleSpec tower(String arcs, int disks, String start, String goal) {
        return HANOI.spelled(new PuzzleSpec(
                "hanoi", disks, "arcs", Arcs.pegsNamedIn(arcs), start, goal, null, arcs, SolutionSource.BUILT_IN));
    }

    /** The referee has found every move legal. */
    private static BigInteger measured(PuzzleSpec spec) {
        assertThat(spec.isSearched()).isFalse();
        Puzzle puzzle = HANOI.puzzle(spec);
        Stretch measured =
                Solving.solve(puzzle, SolvingMethod.COMPOSED, puzzle.allMoves()).stretch();
        assertThat(measured.end()).isEqualTo(puzzle.goal());
        assertThat(measured.tallies()).isEqualTo(puzzle.formula().tallies());
        return measured.range().count();
    }

    @Test
    void theRulesAndTheFormulaAreAsShortAsTheSearchForEachGoalTo24Disks() {
        try (QuickSearch search = new QuickSearch()) {
            for (int disks = 0; disks <= 24; disks++) {
                for (String goal : "B C D".split(" ")) {
                    PuzzleSpec spec = tower(RING, disks, "A", goal);
                    assertThat(search.distance(spec.searched()))
                            .as("%d disks to %s", disks, goal)
                            .isEqualTo(measured(spec))
                            .isEqualTo(HANOI.count(spec).of(disks));
                }
            }
        }
    }

    /** These are what the search finds. */
    @ParameterizedTest
    @CsvSource({"B,2177571412725620", "C,2565538520996296", "D,2838383088102448"})
    void sixtyFourDisksAreComposed(String goal, BigInteger moves) {
        assertThat(measured(tower(RING, 64, "A", goal))).isEqualTo(moves);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ABCD", "ABDC", "ACBD", "ACDB", "ADBC", "ADCB"})
    void itIsBuiltInUnderAnyNamesFromAnyPegToAnyOther(String order) {
        String[] pegs = order.repeat(2).split("");
        String arcs = String.join(
                ",",
                IntStream.range(0, 4).mapToObj(peg -> pegs[peg] + pegs[peg + 1]).toList());
        for (int start = 0; start < 4; start++) {
            for (int steps = 1; steps <= 3; steps++) {
                assertThat(measured(tower(arcs, 7, pegs[start], pegs[start + steps])))
                        .isEqualTo(new int[] {179, 210, 233}[steps - 1]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AB,BC,CD,DA    | 3 2/1// | D
            AB,BC,CD,DA    | A       | 3/2 1//
            AB,BC,CD,DA    | B       | B
            AB,BC,CD,DA,AC | A       | D
            AB,BC,CD,DB    | A       | D
            A-B,C-D        | A       | B
            AB,BC,CD,DE,EA | A       | D
            """)
    void anyOtherTowerOrPositionIsSearched(String arcs, String start, String goal) {
        assertThat(tower(arcs, 3, start, goal).source()).isEqualTo(SolutionSource.SEARCH);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theFormulaIsTheRecurrenceAtAnySize(int steps) {
        MoveCount count = FourPegRingFormula.count(steps);
        IntStream.concat(IntStream.rangeClosed(11, 300), IntStream.of(100_000))
                .forEach(n -> assertThat(count.of(n))
                        .isEqualTo(count.of(n - 3)
                                .add(count.of(n - 4))
                                .shiftLeft(1)
                                .add(count.of(n - 2))
                                .add(BigInteger.valueOf(32))));
        assertThat(count.of(300).doubleValue() / count.of(299).doubleValue()).isCloseTo(count.growth(), within(1e-12));
    }
}
