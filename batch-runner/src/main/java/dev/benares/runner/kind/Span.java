package dev.benares.runner.kind;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/**
 * {@code count} consecutive units of a run's work, such as moves or boards, numbered from 1.
 *
 * @param part empty for the whole of them; else which part of its one unit is meant, in the words of the run's kind
 */
public record Span(BigInteger first, BigInteger count, String part) {
    public Span(BigInteger first, BigInteger count) {
        this(first, count, "");
    }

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
