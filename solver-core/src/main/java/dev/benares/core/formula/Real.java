package dev.benares.core.formula;

import java.math.BigInteger;

/** An exact number, made of fractions and square roots. Only the {@link Arithmetic} that made it can read its roots. */
sealed interface Real {
    /** In lowest terms, with a positive bottom. */
    record Fraction(BigInteger top, BigInteger bottom) implements Real {}

    /**
     * The number {@code plain + factor * sqrt(x)}, where x is the arithmetic's radicand with the index {@code root}.
     * Neither part, nor x, holds that root or a later one. One number may have several forms, as 2*sqrt(3) and sqrt(12).
     */
    record Surd(Real plain, Real factor, int root) implements Real {}

    static Real of(BigInteger whole) {
        return new Fraction(whole, BigInteger.ONE);
    }

    static Real of(long whole) {
        return of(BigInteger.valueOf(whole));
    }
}
