package dev.benares.core.puzzle.slide.census;

import java.util.stream.LongStream;

/**
 * What becomes of the rank of an order of tiles, by its Lehmer code, when one tile leaps over a few neighbours. Only the digits
 * from the one place to the other change, so whole runs of ranks stay together.
 */
public final class RankShift {
    /** Orders are kept sixty to a word, which is half of those of five tiles. */
    public static final int IN_A_WORD = 60;

    /** The ranks in a run. */
    public final long run;

    private final int[] digits;

    public RankShift(int tiles, int from, int to) {
        int first = Math.min(from, to);
        int length = Math.abs(from - to) + 1;
        run = factorial(tiles - first - length);
        digits = new int[(int) (factorial(tiles - first) / run)];
        int[] order = new int[length];
        int[] moved = new int[length];
        for (int code = 0; code < digits.length; code++) {
            for (int i = length - 1, rest = code; i >= 0; rest /= tiles - first - i, i--) {
                order[i] = rest % (tiles - first - i);
                for (int later = i + 1; later < length; later++) {
                    order[later] += order[later] >= order[i] ? 1 : 0;
                }
            }
            for (int i = 0; i < length; i++) {
                moved[i] = order[(i + (from < to ? 1 : length - 1)) % length];
            }
            digits[code] = (int) rank(moved, tiles - first);
        }
    }

    /** Of the first few in an order of so many. */
    public static long rank(int[] order, int tiles) {
        long rank = 0;
        for (int i = 0, used = 0; i < order.length; used |= 1 << order[i++]) {
            rank = rank * (tiles - i) + order[i] - Integer.bitCount(used & ((1 << order[i]) - 1));
        }
        return rank;
    }

    public static long factorial(int number) {
        return LongStream.rangeClosed(1, number).reduce(1, Math::multiplyExact);
    }

    /** The bit that stands for a rank. */
    public static int bit(int rank) {
        return rank / IN_A_WORD * Long.SIZE + rank % IN_A_WORD;
    }

    /** Where a run goes. */
    long ofRun(long number) {
        int code = (int) (number % digits.length);
        return number - code + digits[code];
    }

    public int ofRank(int rank) {
        return (int) (ofRun(rank / run) * run + rank % run);
    }
}
