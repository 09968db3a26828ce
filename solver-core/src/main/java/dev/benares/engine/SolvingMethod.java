package dev.benares.engine;

import dev.benares.moves.Words;

/** The ways in which a solution's moves can be produced. */
public enum SolvingMethod {
    BLOCKS;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
