package dev.benares.report.runs;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to do.
 *
 * @param range the moves that it should hold when complete; their count is the prediction
 * @param whole whether that is the whole solution rather than a window of it
 * @param batch null unless it solves sliding boards
 */
public record RunPlan(
        @Nullable String name,
        PuzzleSpec puzzle,
        SolvingMethod method,
        StoreMode store,
        boolean replayAll,
        MoveRange range,
        boolean whole,
        @Nullable BoardBatch batch) {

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
        return kind() == RunKind.MOVES && Families.count(puzzle).conjectured();
    }

    public boolean isLowerBound() {
        return batch != null && batch.lowerBound();
    }

    public RunKind kind() {
        return batch != null ? RunKind.BOARDS : method == SolvingMethod.CENSUS ? RunKind.CENSUS : RunKind.MOVES;
    }

    /** What is predicted and measured. */
    public String unit() {
        return kind() == RunKind.CENSUS ? "position" : "move";
    }

    /** For tables: a lower bound says so. */
    public String predictedText() {
        return (isLowerBound() ? "≥ " : "") + Figures.count(predicted());
    }

    public BigInteger predicted() {
        return range.count();
    }

    /** Whether a run of this plan does the same work as one of the other, however its referee plays. */
    public boolean isTwinOf(RunPlan other) {
        return equals(new RunPlan(
                other.name, other.puzzle, other.method, other.store, replayAll, other.range, other.whole, other.batch));
    }
}
