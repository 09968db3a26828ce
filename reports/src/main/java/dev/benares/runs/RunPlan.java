package dev.benares.runs;

import dev.benares.catalog.Puzzles;
import dev.benares.engine.PuzzleSpec;
import dev.benares.engine.SolvingMethod;
import dev.benares.moves.BadInputException;
import dev.benares.moves.MoveRange;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to do.
 *
 * @param range the moves that it should hold when complete; their count is the prediction
 * @param whole whether that is the whole solution rather than a window of it
 */
public record RunPlan(
        @Nullable String name,
        PuzzleSpec puzzle,
        SolvingMethod method,
        StoreMode store,
        boolean replayAll,
        MoveRange range,
        boolean whole) {

    public static final String LATEST = "latest";

    public RunPlan {
        if (name != null) {
            checkName(name);
        }
        if (method == SolvingMethod.COMPOSED && (replayAll || store == StoreMode.ROWS)) {
            throw new BadInputException("The composed method does not visit every move, so it cannot go with "
                    + (replayAll
                            ? "--replay-all. Leave that out, or choose another method."
                            : "--store rows. Store blocks, and 'expand' the window you want."));
        }
    }

    private static void checkName(String name) {
        Names.check(name);
        if (name.matches("\\d+") || name.equalsIgnoreCase(LATEST)) {
            throw new BadInputException("The name '" + name
                    + "' would be read as a run's id, or as the latest run. Choose another, such as 'run " + name
                    + "'.");
        }
    }

    public boolean isComposed() {
        return method == SolvingMethod.COMPOSED;
    }

    public boolean isConjectured() {
        return Puzzles.count(puzzle).conjectured();
    }

    public BigInteger predicted() {
        return range.count();
    }

    /** Whether a run of this plan does the same work as one of the other, however its referee plays. */
    public boolean isTwinOf(RunPlan other) {
        return equals(
                new RunPlan(other.name, other.puzzle, other.method, other.store, replayAll, other.range, other.whole));
    }
}
