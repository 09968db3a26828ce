package dev.benares.core.puzzle.slide;

import dev.benares.core.moves.Words;

/** The lower bound that guides the search for a shortest solution, weakest first. */
public enum Heuristic {
    /** Whichever repays its tables. */
    AUTO,
    MANHATTAN,
    SMALL,
    LARGE;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
