package dev.benares.core.puzzle.hanoi;

/** Which moves between pegs are allowed. */
enum TowerRule {
    CLASSIC,
    /** A to B, B to C, C to A. */
    CYCLIC,
    /** Between A and B, and between B and C. */
    ADJACENT;

    boolean allows(int from, int to) {
        return switch (this) {
            case CLASSIC -> from != to;
            case CYCLIC -> to == (from + 1) % 3;
            case ADJACENT -> Math.abs(from - to) == 1;
        };
    }
}
