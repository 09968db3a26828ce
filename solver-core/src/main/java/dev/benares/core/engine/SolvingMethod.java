package dev.benares.core.engine;

import dev.benares.core.moves.Words;

/** The ways in which a solution's moves can be produced. */
public enum SolvingMethod {
    /** Expands each rule of the grammar once, and then copies it. */
    BLOCKS,
    RECURSIVE,
    PEG_PAIRS,
    ALTERNATING,
    /** The one method that does not visit every move. It is never given a rate. */
    COMPOSED;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
