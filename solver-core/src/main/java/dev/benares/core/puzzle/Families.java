package dev.benares.core.puzzle;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.rings.Rings;
import dev.benares.core.puzzle.slide.Sliding;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Finds a puzzle's family by its name. */
public final class Families {
    private static final List<PuzzleFamily> KNOWN =
            new CopyOnWriteArrayList<>(List.of(new Hanoi(), new Rings(), new Sliding()));

    private Families() {}

    public static void add(PuzzleFamily family) {
        KNOWN.add(family);
    }

    public static PuzzleFamily of(PuzzleSpec spec) {
        return KNOWN.stream()
                .filter(family -> family.name().equals(spec.family()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + spec.family() + "' is not a family of puzzles."));
    }

    public static Puzzle puzzle(PuzzleSpec spec) {
        return of(spec).puzzle(spec);
    }

    public static MoveCount count(PuzzleSpec spec) {
        return of(spec).count(spec);
    }
}
