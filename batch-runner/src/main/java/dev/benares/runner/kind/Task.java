package dev.benares.runner.kind;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a request asks of one kind of run, as plain data. */
public interface Task {
    /** Checks it, and changes nothing. */
    List<RunPlan> plans(@Nullable String name, Function<PuzzleSpec, Puzzle> puzzles);

    /** Gives the user's own prediction for a size, or null; and is null if there is none. */
    default @Nullable IntFunction<@Nullable String> formulas() {
        return null;
    }

    default boolean isOpenEnded() {
        return false;
    }

    /** The plans that an open end has for the next size of a plan's series. */
    default List<RunPlan> after(RunPlan last, Function<PuzzleSpec, Puzzle> puzzles) {
        return List.of();
    }

    /** Stores what new runs need beside their own rows, in the transaction that queues them. */
    default void prepare(Store store, List<Run> runs, Function<PuzzleSpec, Puzzle> puzzles) {}

    /** What a run of this plan will measure, as far as that is quick to tell. */
    default BigInteger lengthOf(RunPlan plan) {
        return plan.length();
    }

    /** Refuses what is probably a slip. A request that is stored already is not held to this, and so keeps firing. */
    default void refuseSlips() {}
}
