package dev.benares.cli;

/** The forms in which moves are printed. */
enum MoveFormat {
    TEXT,
    CSV,
    JSONL,
    /** One array. */
    JSON
}
