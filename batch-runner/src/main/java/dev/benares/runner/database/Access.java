package dev.benares.runner.database;

/** What a command does with a database. */
public enum Access {
    /** Changes nothing, and so works on a disk that is full or read-only. */
    READ,

    /** Writes little, for someone who is waiting. */
    BRIEF,

    /** Waits for its turn however long that takes. */
    WORK
}
