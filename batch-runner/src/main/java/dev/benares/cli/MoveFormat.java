package dev.benares.cli;

import dev.benares.core.moves.Words;


/** The forms in which moves are printed. */
enum MoveFormat {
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
