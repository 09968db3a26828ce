package dev.benares.core.runs;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How often one disk or ring moved in a run.
 *
 * @param predicted for the whole solution; null where there is no formula, and for a window
 */
public record PieceTally(
        int piece, BigInteger measured, @Nullable BigInteger predicted) {
    public static List<PieceTally> of(Run run, Stretch done, Puzzle puzzle) {
        Tallies measured = done.tallies();
        Tallies predicted = run.plan().whole() ? puzzle.formula().tallies() : null;
        return IntStream.rangeClosed(
                        measured.movesOf(0).signum() > 0 ? 0 : 1, puzzle.spec().size())
                .mapToObj(piece -> new PieceTally(
                        piece, measured.movesOf(piece), predicted == null ? null : predicted.movesOf(piece)))
                .toList();
    }
}
