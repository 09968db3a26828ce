package dev.benares.core.search;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Costs of any size, each held in a long. One below 2^61 is itself. A larger one is a row of a table, so that equal costs
 * are still equal longs.
 */
public final class Costs {
    public static final long INFINITE = Long.MAX_VALUE;

    private static final int SMALL_BITS = 61;
    private static final long SMALL = 1L << SMALL_BITS;

    /** Three pieces of 61 bits are more than the positions of any tower of 64 disks that a search could solve. */
    private static final int PIECES = 3;

    private final RowTable large;

    public Costs(Supplier<Longs.Pages> memory) {
        this.large = new RowTable(memory, PIECES, PIECES, row -> 0);
    }

    public RowTable table() {
        return large;
    }

    public long add(long one, long other) {
        if ((one | other) < SMALL / 2) {
            return one + other;
        }
        return one == INFINITE || other == INFINITE ? INFINITE : of(valueOf(one).add(valueOf(other)));
    }

    /** {@code other} is finite, and no greater than {@code one}. */
    public long subtract(long one, long other) {
        if (one < SMALL) {
            return one - other;
        }
        return one == INFINITE ? INFINITE : of(valueOf(one).subtract(valueOf(other)));
    }

    public boolean less(long one, long other) {
        return (one < SMALL || other < SMALL || one == INFINITE || other == INFINITE)
                ? one < other
                : valueOf(one).compareTo(valueOf(other)) < 0;
    }

    public BigInteger valueOf(long cost) {
        if (cost < SMALL) {
            return BigInteger.valueOf(cost);
        }
        BigInteger value = ZERO;
        for (int piece = PIECES - 1; piece >= 0; piece--) {
            value = value.shiftLeft(SMALL_BITS).add(BigInteger.valueOf(large.get((int) (cost - SMALL), piece)));
        }
        return value;
    }

    private long of(BigInteger value) {
        if (value.bitLength() <= SMALL_BITS) {
            return value.longValue();
        }
        long[] row = new long[PIECES];
        Arrays.setAll(row, piece -> value.shiftRight(piece * SMALL_BITS).longValue() & (SMALL - 1));
        int found = large.find(row);
        return SMALL + (found >= 0 ? found : large.add(row));
    }
}
