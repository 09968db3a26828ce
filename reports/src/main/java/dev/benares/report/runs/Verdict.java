package dev.benares.report.runs;

import dev.benares.core.moves.Words;

/** How measured compares with predicted. */
public enum Verdict {
    MATCH,
    MISMATCH,
    /** Nothing can be said until the end. */
    PARTIAL;

    @Override
    public String toString() {
        return Words.of(this);
    }

    public String text(Basis basis) {
        return this == MISMATCH ? "MISMATCH" : this == MATCH && basis == Basis.UNSOLVABLE ? "unsolvable" : toString();
    }
}
