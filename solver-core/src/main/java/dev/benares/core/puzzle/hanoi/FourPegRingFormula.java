package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The fewest moves round the one-way ring of four pegs: ten first terms, and from there the recurrence that docs/ring.md proves. */
final class FourPegRingFormula {
    private static final String RECURRENCE = "T(n) = T(n−2) + 2T(n−3) + 2T(n−4) + 32";

    /** For 1 to 10 disks, and one, two and three pegs on: OEIS A338024, A292764 and A338089. */
    private static final List<List<Integer>> FIRST_TERMS = List.of(
            List.of(1, 6, 15, 28, 57, 98, 179, 304, 521, 894),
            List.of(2, 8, 18, 36, 66, 120, 210, 360, 618, 1052),
            List.of(3, 10, 21, 40, 75, 134, 233, 400, 683, 1166));

    private static final int ORDER = 4;

    /** T(n) + 8 obeys the recurrence without its constant. */
    private static final BigInteger OFFSET = BigInteger.valueOf(8);

    /** The real root of x³ = x² + 2, which is the largest of x⁴ = x² + 2x + 2. */
    private static final double GROWTH =
            (1 + Math.cbrt(28 + 3 * Math.sqrt(87)) + Math.cbrt(28 - 3 * Math.sqrt(87))) / 3;

    private FourPegRingFormula() {}

    /** For a goal that is 1, 2 or 3 pegs on. */
    static MoveCount count(int steps) {
        List<Integer> first = FIRST_TERMS.get(steps - 1);
        return new MoveCount(
                disks -> moves(first, disks),
                "for a goal " + List.of("one peg", "two pegs", "three pegs").get(steps - 1) + " on: "
                        + first.stream().map(String::valueOf).collect(Collectors.joining(", "))
                        + " for n = 1 to 10, and then " + RECURRENCE,
                RECURRENCE + " for n ≥ 11",
                GROWTH,
                false);
    }

    private static BigInteger moves(List<Integer> first, int disks) {
        if (disks <= first.size()) {
            return disks == 0 ? ZERO : BigInteger.valueOf(first.get(disks - 1));
        }
        int known = first.size() - ORDER;
        BigInteger[] factors = powerOfX(disks - known - 1);
        return IntStream.range(0, ORDER)
                .mapToObj(term -> factors[term].multiply(OFFSET.add(BigInteger.valueOf(first.get(known + term)))))
                .reduce(OFFSET.negate(), BigInteger::add);
    }

    /** The factors of 1, x, x² and x³ in a power of x, by squaring. They give a term from the four that begin so many places before it. */
    private static BigInteger[] powerOfX(int power) {
        BigInteger[] factors = {ONE, ZERO, ZERO, ZERO};
        for (int bit = Integer.highestOneBit(power); bit > 0; bit >>= 1) {
            int timesX = (power & bit) == 0 ? 0 : 1;
            BigInteger[] square = new BigInteger[2 * ORDER];
            Arrays.fill(square, ZERO);
            for (int i = 0; i < ORDER; i++) {
                for (int j = 0; j < ORDER; j++) {
                    square[i + j + timesX] = square[i + j + timesX].add(factors[i].multiply(factors[j]));
                }
            }
            // x⁴ = x² + 2x + 2
            for (int high = square.length - 1; high >= ORDER; high--) {
                square[high - 2] = square[high - 2].add(square[high]);
                square[high - 3] = square[high - 3].add(square[high].shiftLeft(1));
                square[high - 4] = square[high - 4].add(square[high].shiftLeft(1));
            }
            factors = Arrays.copyOf(square, ORDER);
        }
        return factors;
    }
}
