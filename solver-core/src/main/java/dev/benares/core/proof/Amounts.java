package dev.benares.core.proof;

import dev.benares.core.memory.PageSource;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Exact values, from 0 to ∞, each as a long. One of over 61 bits is a row of a table, so that equal values are still equal longs. */
final class Amounts {
    static final long INFINITY = Long.MAX_VALUE;

    private static final int BITS = 61;
    private static final long PLAIN = 1L << BITS;
    private static final int WORDS = 4;

    final Table large;
    private final Map<BigInteger, Long> rows = new HashMap<>();

    Amounts(PageSource memory) {
        this.large = new Table(memory, WORDS);
    }

    long of(BigInteger value) {
        if (value.signum() < 0 || value.bitLength() > WORDS * BITS) {
            throw new IllegalArgumentException(value + " is out of range");
        } else if (value.bitLength() <= BITS) {
            return value.longValue();
        }
        // Rows that were loaded from a journal are not in the map yet.
        LongStream.range(rows.size(), large.size()).forEach(row -> rows.put(value(PLAIN + row), row));
        return PLAIN
                + rows.computeIfAbsent(
                        value,
                        unused -> large.add(IntStream.range(0, WORDS)
                                .mapToLong(word -> value.shiftRight(word * BITS).longValue() & (PLAIN - 1))
                                .toArray()));
    }

    BigInteger value(long amount) {
        return amount < PLAIN
                ? BigInteger.valueOf(amount)
                : IntStream.range(0, WORDS)
                        .mapToObj(word -> BigInteger.valueOf(large.get(amount - PLAIN, word))
                                .shiftLeft(word * BITS))
                        .reduce(BigInteger.ZERO, BigInteger::add);
    }

    long plus(long one, long other) {
        if (one == INFINITY || other == INFINITY) {
            return INFINITY;
        }
        return one + other < PLAIN ? one + other : of(value(one).add(value(other)));
    }

    /** {@code other} is finite, and at most {@code one}. */
    long minus(long one, long other) {
        return one < PLAIN ? one - other : one == INFINITY ? one : of(value(one).subtract(value(other)));
    }

    boolean atMost(long one, long other) {
        return (Math.min(one, other) < PLAIN || Math.max(one, other) == INFINITY)
                ? one <= other
                : value(one).compareTo(value(other)) <= 0;
    }

    long least(long one, long other) {
        return atMost(one, other) ? one : other;
    }
}
