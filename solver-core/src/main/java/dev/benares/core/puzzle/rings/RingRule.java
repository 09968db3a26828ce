package dev.benares.core.puzzle.rings;

/** How many rings may move in a step. */
enum RingRule {
    SINGLE,
    /** Rings 1 and 2 may move as one, as on the real toy. */
    PAIRED
}
