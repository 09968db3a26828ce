package dev.benares.core.engine;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.Solving;
import dev.benares.Textbook;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every method of the engine must do. A new constant of {@link SolvingMethod} is covered as soon as it exists. */
class MethodContractTest {
    @ParameterizedTest
    @EnumSource
    void writesTheTextbooksBytesForAnyWindow(SolvingMethod method) {
        Random random = new Random(5);
        for (int disks : new int[] {0, 1, 2, 3, 4, 17, 18, 31, 32, 33, 63, 64}) {
            Puzzle tower = Solving.tower(disks);
            Solver solver = new Solver(tower, method, false);
            BigInteger total = tower.formula().moves();
            for (BigInteger first : List.of(
                    ONE, total, total.shiftRight(1), new BigInteger(disks, random), new BigInteger(disks, random))) {
                MoveRange window = new MoveRange(first.max(ONE), BigInteger.valueOf(1 + random.nextInt(150_000)))
                        .intersection(tower.allMoves());
                byte[] expected =
                        Textbook.moves(disks, window.first(), window.count().intValueExact());
                CheckedMoves moves = solver.solve(window, () -> false);
                assertThat(Solving.bytes(tower, moves, window))
                        .as(disks + " disks, " + window)
                        .isEqualTo(expected);
                assertThat(moves.stretch().checksum()).hasToString(Textbook.checksum(expected));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.benares.core.engine.VariantsTest#variants")
    void composedAndEnumeratedWindowsAgree(String variant) {
        Random random = new Random(6);
        Puzzle puzzle = Families.puzzle(VariantsTest.spec(variant, 64));
        for (int i = 0; i < 5; i++) {
            BigInteger first =
                    new BigInteger(128, random).mod(puzzle.formula().moves()).add(ONE);
            MoveRange window = new MoveRange(first, BigInteger.valueOf(1 + random.nextInt(3_000_000)))
                    .intersection(puzzle.allMoves());
            CheckedMoves composed = Solving.solve(puzzle, SolvingMethod.COMPOSED, window);
            CheckedMoves replayed = new Solver(puzzle, SolvingMethod.BLOCKS, true).solve(window, () -> false);
            assertThat(Segment.idsOf(composed.segments())).isEqualTo(Segment.idsOf(replayed.segments()));
            assertThat(composed.stretch())
                    .usingRecursiveComparison()
                    .ignoringFields("playedSingly")
                    .isEqualTo(replayed.stretch());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16, 17, 40, 64})
    void aGrammarWithOneWrongRuleFails(int wrongSize) {
        Puzzle legend = Solving.tower(64);
        Production wrong =
                withHalvesSwapped(legend.solution(), ONE.shiftLeft(wrongSize).subtract(ONE), new IdentityHashMap<>());
        assertThatThrownBy(() -> Solving.solve(
                        Solving.withSolution(legend, wrong, Map.of()), SolvingMethod.COMPOSED, legend.allMoves()))
                .isInstanceOf(MismatchException.class)
                .hasMessageContaining("is illegal");
    }

    /** Spoils the first rule of that length, and leaves its length as it was. */
    private static Production withHalvesSwapped(
            Production rule, BigInteger length, Map<Production, Production> rebuilt) {
        if (rule.length().compareTo(length) < 0) {
            return rule;
        }
        if (!rebuilt.containsKey(rule)) {
            List<Production> parts = new ArrayList<>(rule.parts());
            if (rebuilt.isEmpty() && rule.length().equals(length)) {
                Collections.reverse(parts);
            }
            parts.replaceAll(part -> withHalvesSwapped(part, length, rebuilt));
            rebuilt.put(rule, Production.of(parts.toArray(Production[]::new)));
        }
        return rebuilt.get(rule);
    }
}
