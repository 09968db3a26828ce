package dev.benares.catalog;

import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.hanoi.Hanoi;

/** The puzzles that run on the engine. */
public final class Puzzles {
    private Puzzles() {}

    /** Sets a puzzle up, or says in a {@link BadInputException} why there is no such puzzle. */
    public static Puzzle of(PuzzleSpec spec) {
        return Hanoi.puzzle(spec);
    }
}
