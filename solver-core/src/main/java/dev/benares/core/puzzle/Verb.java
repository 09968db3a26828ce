package dev.benares.core.puzzle;

import dev.benares.core.moves.Words;

/** What can be done with a puzzle. */
public enum Verb {
    SOLVE,
    CENSUS,
    PREDICT,
    PEEK,
    TRACE,
    GENERATE,
    CHECK;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
