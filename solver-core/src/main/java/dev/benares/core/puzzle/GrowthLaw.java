package dev.benares.core.puzzle;

import dev.benares.core.moves.Words;

/** How a theorem says that a puzzle's counts grow with its size. No number of terms could show it. */
public enum GrowthLaw {
    EXPONENTIAL,
    /** More slowly than any exponential. */
    SUBEXPONENTIAL;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
