package dev.benares.runner.kind;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/** {@code count} consecutive units of a run's work, such as moves or boards, numbered from 1. */
public record Span(BigInteger first, BigInteger count) {
    public static Span of(long first, long count) {
        return new Span(BigInteger.valueOf(first), BigInteger.valueOf(count));
    }

    /** The number of the first unit after it. */
    public BigInteger next() {
        return first.add(count);
    }

    public BigInteger last() {
        return next().subtract(ONE);
    }
}
