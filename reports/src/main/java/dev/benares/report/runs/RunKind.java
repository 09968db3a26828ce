package dev.benares.report.runs;

/** What a run's items are. */
public enum RunKind {
    /** Ranges of one solution of a tower or of the rings. */
    MOVES,
    /** Sliding boards. */
    BOARDS,
    /** Depths of a breadth-first search, which counts positions rather than moves. */
    CENSUS
}
