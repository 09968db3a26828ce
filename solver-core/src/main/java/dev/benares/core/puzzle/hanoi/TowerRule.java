package dev.benares.core.puzzle.hanoi;

import java.util.Arrays;
import java.util.Optional;

/** The sets of arcs that have a name. */
enum TowerRule {
    CLASSIC,

    /** From each peg to the next, and from the last to A. */
    CYCLIC,

    /** Both ways between neighbours in a row. */
    ADJACENT,

    /** Both ways between A and every other peg. */
    STAR;

    static Optional<TowerRule> of(Arcs arcs) {
        return Arrays.stream(values())
                .filter(rule -> rule.on(arcs.pegs()).equals(arcs))
                .findFirst();
    }

    Arcs on(int pegs) {
        return Arcs.of(pegs, (from, to) -> switch (this) {
            case CLASSIC -> true;
            case CYCLIC -> to == (from + 1) % pegs;
            case ADJACENT -> Math.abs(from - to) == 1;
            case STAR -> from == 0 || to == 0;
        });
    }
}
