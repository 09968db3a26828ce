package dev.benares.core.search;

import static java.math.BigInteger.ZERO;

import dev.benares.core.memory.PageSource;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Costs of any size, each held in a long, and stored in one int or two. A small cost is itself. A larger one is a row of a table, so that
 * equal costs are still equal longs.
 */
public final class Costs {
    public static final long INFINITE = Long.MAX_VALUE;

    /** Six ints are more than the positions of any tower of 64 disks. */
    private static final int PIECES = 6;

    private final boolean narrow;
    private final long small;
    private final RowTable large;

    /** {@code narrow} costs take half the memory, and are slow beyond 2^30. */
    public Costs(Supplier<PageSource> memory, boolean narrow) {
        this.narrow = narrow;
        this.small = 1L << (narrow ? 30 : 61);
        this.large = new RowTable(memory, PIECES, PIECES, row -> 0);
    }

    public RowTable table() {
        return large;
    }

    /** The ints that a stored cost takes. */
    public int width() {
        return narrow ? 1 : 2;
    }

    public long read(int[] row, int column) {
        return narrow ? widened(row[column]) : joined(row[column], row[column + 1]);
    }

    public long read(RowTable table, int row, int column) {
        return narrow ? widened(table.get(row, column)) : joined(table.get(row, column), table.get(row, column + 1));
    }

    private static long widened(int cost) {
        return cost == (int) INFINITE ? INFINITE : Integer.toUnsignedLong(cost);
    }

    private static long joined(int low, int high) {
        return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
    }

    public void write(long cost, int[] row, int column) {
        row[column] = (int) cost;
        if (!narrow) {
            row[column + 1] = (int) (cost >>> Integer.SIZE);
        }
    }

    public long add(long one, long other) {
        if ((one | other) < small >> 1) {
            return one + other;
        }
        return one == INFINITE || other == INFINITE ? INFINITE : of(valueOf(one).add(valueOf(other)));
    }

    /** {@code other} is finite, and no greater than {@code one}. */
    public long subtract(long one, long other) {
        if (one < small) {
            return one - other;
        }
        return one == INFINITE ? INFINITE : of(valueOf(one).subtract(valueOf(other)));
    }

    public boolean less(long one, long other) {
        return (one < small || other < small || one == INFINITE || other == INFINITE)
                ? one < other
                : valueOf(one).compareTo(valueOf(other)) < 0;
    }

    public BigInteger valueOf(long cost) {
        if (cost < small) {
            return BigInteger.valueOf(cost);
        }
        BigInteger value = ZERO;
        for (int piece = PIECES - 1; piece >= 0; piece--) {
            value = value.shiftLeft(Integer.SIZE)
                    .add(BigInteger.valueOf(Integer.toUnsignedLong(large.get((int) (cost - small), piece))));
        }
        return value;
    }

    /** In decimal digits. */
    public void append(long cost, StringBuilder text) {
        if (cost < small) {
            text.append(cost);
        } else {
            text.append(valueOf(cost));
        }
    }

    private long of(BigInteger value) {
        if (value.compareTo(BigInteger.valueOf(small)) < 0) {
            return value.longValue();
        }
        int[] row = new int[PIECES];
        Arrays.setAll(row, piece -> value.shiftRight(piece * Integer.SIZE).intValue());
        int found = large.find(row);
        return small + (found != RowTable.NONE ? found : large.add(row));
    }
}
