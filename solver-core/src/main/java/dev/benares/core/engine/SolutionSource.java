package dev.benares.core.engine;

import dev.benares.core.moves.Words;

/** Where a puzzle's solution comes from. A stored run keeps its source, and with that its moves, when its puzzle gains a built-in one. */
public enum SolutionSource {
    BUILT_IN,
    /** No solution was built in when it was asked for. */
    SEARCH,
    /** A search was asked for in place of the solution that is built in. */
    CHOSEN_SEARCH;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
