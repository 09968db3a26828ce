package dev.benares.catalog;

import dev.benares.engine.MoveCount;
import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.hanoi.Hanoi;
import dev.benares.rings.Rings;

/** The puzzles that run on the engine. A {@link BadInputException} says why there is no such puzzle. */
public final class Puzzles {
    private Puzzles() {}

    public static Puzzle of(PuzzleSpec spec) {
        return spec.isTower() ? Hanoi.puzzle(spec) : Rings.puzzle(spec);
    }

    /** The formula of the spec's variant, for the usual start and goal and any size. */
    public static MoveCount count(PuzzleSpec spec) {
        return spec.isTower() ? Hanoi.count(spec) : Rings.count(spec);
    }
}
