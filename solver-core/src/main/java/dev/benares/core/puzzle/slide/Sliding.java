package dev.benares.core.puzzle.slide;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.search.flood.CensusPlan;
import org.jspecify.annotations.Nullable;

/** Sliding puzzles. They have no solution in general, only one for each board. */
public final class Sliding implements PuzzleFamily {
    @Override
    public String name() {
        return "slide";
    }

    @Override
    public String title(PuzzleSpec spec) {
        return spec.variant().replace(name(), "Sliding puzzle");
    }

    @Override
    public String pieceNoun() {
        return "cell";
    }

    @Override
    public void check(PuzzleSpec spec) {
        boxOf(spec);
    }

    /** The goal of a census has its blank last. */
    @Override
    public CensusPlan census(PuzzleSpec spec) {
        int cells = CensusPlan.checkedSize(spec.size());
        Box box = boxOf(spec);
        return new CensusPlan(
                cells,
                SlideSpace.bytes(cells),
                Solvability.reachable(box, cells - 1),
                null,
                CensusPlan.MAX_SIZE,
                () -> new SlideSpace(box));
    }

    public static PuzzleSpec spec(Box box, @Nullable Board goal) {
        return new PuzzleSpec(
                "slide",
                box.cells(),
                box.walls().isEmpty() ? "open" : "walls",
                0,
                null,
                goal == null ? null : goal.toString(),
                box.toString(),
                null);
    }

    private static Box boxOf(PuzzleSpec spec) {
        return Box.parse(requireNonNullElse(spec.box(), ""));
    }
}
