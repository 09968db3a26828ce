package dev.benares.runner.kind;

import dev.benares.core.engine.Drawing;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Stretch;
import dev.benares.report.json.Json;
import dev.benares.report.runs.KindLabel;
import dev.benares.report.runs.Prediction;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.Verdict;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One kind of run: all that the rest of Benares needs to work on it, judge it, check it and show it. */
public interface RunKind {
    KindLabel label();

    /** Throws {@link IllegalArgumentException} if what only this kind understands of a run's row is damaged. */
    default void checkRow(RunPlan plan, ResultSet row) throws SQLException {}

    /** The work of one attempt in this process. Making it must be cheap, and change nothing. */
    Work<?, ?> work(Store store, Run run, Work.Setting setting);

    /** Work that must be done before that can begin, in a step of its own on one thread here, such as a search for the solution. */
    default Optional<Work<?, ?>> search(Store store, Run run, Work.Setting setting) {
        return Optional.empty();
    }

    /** Whether threads and workers can share it. If so, its work is a {@link DivisibleWork}. */
    default boolean isDivisible(RunPlan plan) {
        return false;
    }

    /** Whether its work uses the threads that it is given: a divisible one by items, and any other by itself. */
    default boolean usesThreads(RunPlan plan) {
        return isDivisible(plan);
    }

    /** Works out again what a run should come to, and what that stands on. */
    Prediction predict(Store store, Run run);

    /** From the store alone, never from a job's status. Partial while there is work left. */
    Verdict judge(Store store, Run run);

    /** Re-reads and re-checks all of a run's work, and changes nothing. */
    Inspection verify(Store store, Run run);

    /** Drops whatever is too damaged for a prediction to be worked out. */
    default void prepareRepair(Store store, Run run) {}

    /** Mends what it can, and drops the rest, for the next attempt to do again. Returns how many parts that has to go over. */
    int repair(Store store, Run run);

    RunView describe(Store store, Run run);

    /** What a run that goes through one solution has done of it. */
    default Optional<Stretch> reached(Store store, Run run) {
        return Optional.empty();
    }

    /** The position that such a run has come to. */
    default Optional<Drawing> drawing(Store store, Run run) {
        return Optional.empty();
    }

    /** The move in which such a run will first move a larger piece than it has so far. */
    default Optional<BigInteger> nextLargerPiece(Store store, Run run, int largest) {
        return Optional.empty();
    }

    /** What a run's figures alone would hide. */
    default @Nullable String remark(Store store, Run run) {
        return null;
    }

    default MoveListing moves(Store store, Run run) {
        throw new BadInputException("There are no moves in " + run.label() + ", which counts " + label().unit()
                + "s. 'benares show " + run.id() + "' lists what it found.");
    }

    /** What lets anyone check a finished run without Benares. */
    default Json certificate(Store store, Run run) {
        throw new BadInputException(
                "Only a tower or the rings have a certificate, and " + run.label() + " is neither.");
    }

    /** Lets go of what it has kept from one run to the next. */
    default void rest() {}

    /** Before several runs are timed against one another. */
    default void warmUp(List<Run> runs, BooleanSupplier enough) {}

    /** Keeps its tables small, in short transactions. What takes longer in a large database waits for a {@code thorough} call. */
    default void tidy(Store store, Clock clock, boolean thorough, BooleanSupplier mayGoOn) {}

    /** After one of its runs has been deleted, frees what did not go with it. */
    default void sweep(Store store) {}
}
