package dev.benares.runner.kind;

import dev.benares.core.moves.Words;

/** The forms in which moves are printed. */
public enum MoveFormat {
    TEXT,
    CSV,
    JSONL,
    /** One array. */
    JSON;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
