package dev.benares.runner.kind.moves;

import dev.benares.core.grammar.Production;
import dev.benares.core.runs.StoreMode;
import java.math.BigInteger;
import java.time.Duration;

/** Sizes ranges from the measured rate, so that each takes about as long as it is given. */
final class Pace {
    /** The first rounds are short, and their rate a poor guide. */
    private static final long MOST_GROWTH = 32;

    private final long least;
    private final long most;
    private long size;
    private double movesPerNano;

    private Pace(long least, long first, long most) {
        this.least = least;
        this.most = most;
        this.size = first;
    }

    static Pace of(StoreMode store, int threads) {
        long rows = MoveRows.MOST_AT_ONCE / threads;
        return store == StoreMode.ROWS
                ? new Pace(Math.min(rows, 256), Math.min(rows, 1024), rows)
                : new Pace(Production.BLOCK_MOVES, 1 << 22, 1L << 56);
    }

    /** Notes that a thread did so many moves in so long. */
    synchronized void observe(long moves, Duration time) {
        movesPerNano = (double) moves / Math.max(1, time.toNanos());
    }

    /** The size of the next round's ranges. Near the end they shrink, so that every thread gets its share. */
    synchronized BigInteger next(Duration time, BigInteger evenShare) {
        if (movesPerNano > 0) {
            size = Math.min(Math.min(most, size * MOST_GROWTH), (long) (movesPerNano * time.toNanos()));
            size = Math.max(size, least);
        }
        return BigInteger.valueOf(size).min(evenShare.max(BigInteger.valueOf(least)));
    }
}
