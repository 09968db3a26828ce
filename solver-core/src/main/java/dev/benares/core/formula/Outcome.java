package dev.benares.core.formula;

import java.math.BigInteger;

/** What a formula gives at one size. */
public sealed interface Outcome {
    /** A whole number of at most 40 digits. It may be negative. */
    record Count(BigInteger value) implements Outcome {}

    /** The formula says nothing here: its condition leaves the size out, it lacks a term, or it divides by zero. */
    record NoValue() implements Outcome {}

    /** A value that can be no count. {@code why} completes "The prediction …", as in "is 7/2, which is not whole". */
    record NoCount(String why) implements Outcome {}
}
