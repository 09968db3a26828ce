package dev.benares.runner.kind;

import dev.benares.core.engine.Drawing;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.report.json.Json;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A kind whose runs each go through one solution from position to position, and store it in chunks. */
public interface OneSolution extends KeepsMoves {
    /** Throws {@link IllegalArgumentException} if the positions or tallies in a run's row are damaged. */
    void checkRow(RunPlan plan, ResultSet row) throws SQLException;

    /** The search for the solution, where that is still to be found. It is a step of its own, before the work. */
    Optional<Work<?, ?>> search(Store store, Run run, Work.Setting setting);

    /** The check of its proof, where that is asked for and still to be made. It is a step of its own, after the work. */
    Optional<Work<?, ?>> proof(Store store, Run run, Work.Setting setting);

    /** Writes the proof that was accepted for a run again. */
    void writeProof(Store store, Run run, Consumer<String> lines);

    /** False for a plan that is sure to be too large for {@link #briefly}. */
    boolean mayBeBrief(RunPlan plan);

    /** Does a small run, and its proof if {@code prove}, without writing anything. Empty if it is not small, or {@code enough} turns true. */
    Optional<BriefWork> briefly(Store store, Run run, boolean prove, BooleanSupplier enough);

    /** Drops a damaged record of its proof, and a solution that is too damaged for a prediction to be worked out from it. */
    void prepareRepair(Store store, Run run);

    Stretch reached(Store store, Run run);

    /** The position that the run has come to. */
    Drawing drawing(Store store, Run run);

    /** The first move of a piece larger than {@code largest}. */
    Optional<BigInteger> nextLargerPiece(Store store, Run run, int largest);

    /** What lets anyone check a finished run without Benares. */
    Json certificate(Store store, Run run);

    /** Runs its method in memory, before several runs are timed against one another. */
    void warmUp(Run run, BooleanSupplier enough);

    /** Frees the searches that it has kept for the next runs. */
    void rest();

    /** Merges old chunks, in short transactions. What takes longer in a large database waits for a {@code thorough} call. */
    void tidy(Store store, Clock clock, boolean thorough, BooleanSupplier mayGoOn);

    /** After runs have been deleted, frees the moves that no other run shares. */
    void sweep(Store store);
}
