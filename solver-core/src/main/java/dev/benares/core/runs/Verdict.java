package dev.benares.core.runs;

import dev.benares.core.moves.Words;

/** How measured compares with predicted. */
public enum Verdict {
    MATCH,
    MISMATCH,
    /** Nothing can be said until the end. */
    PARTIAL,
    /** There is no solution, and none was predicted. */
    UNSOLVABLE,
    /** The stored work does not bear the run's figures out. It is shown in place of the stored verdict. */
    DAMAGED;

    @Override
    public String toString() {
        return Words.of(this);
    }

    /** For tables, in which a bad one stands out. */
    public String text() {
        return this == MISMATCH || this == DAMAGED ? name() : toString();
    }
}
