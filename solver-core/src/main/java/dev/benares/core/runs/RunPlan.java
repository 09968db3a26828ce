package dev.benares.core.runs;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to do.
 *
 * @param first the number of its first unit, from 1
 * @param whole whether it is all of the work rather than a window of it
 */
public record RunPlan(
        @Nullable String name,
        KindLabel kind,
        PuzzleSpec puzzle,
        String method,
        StoreMode store,
        boolean replayAll,
        BigInteger first,
        BigInteger predicted,
        boolean whole,
        Basis basis,
        Workload workload,
        Extent extent) {
    public static final String LATEST = "latest";

    public RunPlan {
        if (name != null) {
            checkName(name);
        }
    }

    /** All of some work that has neither a window nor a choice of referee. */
    public static RunPlan whole(
            @Nullable String name,
            KindLabel kind,
            PuzzleSpec puzzle,
            String method,
            StoreMode store,
            BigInteger predicted,
            Basis basis,
            Workload workload) {
        return new RunPlan(
                name, kind, puzzle, method, store, false, ONE, predicted, true, basis, workload, Extent.of(predicted));
    }

    public static void checkName(String name) {
        Names.check(name);
        if (name.matches("\\d+") || name.equalsIgnoreCase(LATEST)) {
            throw new BadInputException("The name '" + name
                    + "' would be read as a run's id, or as the latest run. Choose another, such as 'run " + name
                    + "'.");
        }
    }

    public boolean isComposed() {
        return method.equals(SolvingMethod.COMPOSED.toString());
    }

    /** Unlike the basis, this holds of a window too. */
    public boolean isConjectured() {
        return basis == Basis.CONJECTURE
                || (basis == Basis.WINDOW
                        && !puzzle.isSearched()
                        && Families.count(puzzle).conjectured());
    }

    public boolean isLowerBound() {
        return workload instanceof Workload.Parts parts && parts.lowerBound();
    }

    public boolean isSearching() {
        return extent.length() == null;
    }

    /** What it should measure when complete; 0 until that is known. */
    public BigInteger length() {
        return requireNonNullElse(extent.length(), ZERO);
    }

    /** Equal for plans whose runs do the same work, however their referees play. */
    public Object work() {
        return List.of(identity(), String.valueOf(extent.formula()));
    }

    /** Equal for plans whose runs measure the same under the same name, whatever is predicted or proved of that. */
    public Object identity() {
        return List.of(
                String.valueOf(name),
                name == null,
                kind,
                puzzle,
                method,
                store,
                first,
                String.valueOf(puzzle.isSearched() ? extent.asked() : extent.length()),
                whole,
                workload instanceof Workload.Parts parts ? parts.digest() : "");
    }

    /** Whether it is one size of a sequence, and not a window or a list of boards. */
    public boolean isTerm() {
        return whole && workload instanceof Workload.Units;
    }
}
