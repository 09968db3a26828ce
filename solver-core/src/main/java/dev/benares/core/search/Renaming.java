package dev.benares.core.search;

import dev.benares.core.engine.PuzzleSpec;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A puzzle as its user gave it, and the same puzzle with its pegs as the search names them.
 *
 * @param pegs the search's peg for each of the user's
 */
public record Renaming(PuzzleSpec given, PuzzleSpec searched, List<Integer> pegs) {
    public static Renaming none(PuzzleSpec spec) {
        return new Renaming(spec, spec, IntStream.range(0, spec.pegs()).boxed().toList());
    }

    public boolean changesNames() {
        return !pegs.equals(none(given).pegs);
    }
}
