package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.Families;
import dev.benares.report.runs.Basis;
import dev.benares.report.runs.KindLabel;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.Verdict;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.MoveListing;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.RunView;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.Store;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.commons.logging.LogFactory;

/** A run that enumerates, or composes, the one solution of a puzzle. */
public final class MovesKind implements RunKind {
    static final KindLabel LABEL = new KindLabel("moves", "move", null);

    /** A run with fewer new chunks is not worth the look. */
    private static final int WORTH_MERGING = 32;

    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final AtomicBoolean merged = new AtomicBoolean();

    public MovesKind(Function<PuzzleSpec, Puzzle> puzzles) {
        this.puzzles = puzzles;
    }

    static SolvingMethod methodOf(RunPlan plan) {
        return Words.parse(SolvingMethod.class, plan.method());
    }

    static Basis basisOf(PuzzleSpec spec, boolean whole) {
        return !whole ? Basis.WINDOW : Families.count(spec).conjectured() ? Basis.CONJECTURE : Basis.FORMULA;
    }

    private Puzzle puzzleOf(Run run) {
        return puzzles.apply(run.plan().puzzle());
    }

    @Override
    public KindLabel label() {
        return LABEL;
    }

    @Override
    public void checkRow(RunPlan plan, ResultSet row) throws SQLException {
        methodOf(plan);
        MoveTables.done(row);
    }

    @Override
    public Work<?, ?> work(Store store, Run run, Work.Setting setting) {
        return new MovesWork(new MoveTables(store), run, puzzleOf(run), setting);
    }

    @Override
    public boolean isDivisible(RunPlan plan) {
        return !plan.isComposed();
    }

    /** A window's count is its user's choice. Only its ends can be held to anything. */
    @Override
    public Prediction predict(Store store, Run run) {
        MoveRange all = puzzleOf(run).allMoves();
        boolean whole = run.plan().whole();
        return new Prediction(
                whole
                        ? all.count()
                        : MoveTables.rangeOf(run)
                                .intersection(all)
                                .count()
                                .max(run.effort().moves()),
                basisOf(run.plan().puzzle(), whole));
    }

    /** Each chunk was held to the formula as it was made, so all that is left to compare is the whole. */
    @Override
    public Verdict judge(Store store, Run run) {
        Stretch done = new MoveTables(store).done(run.id());
        if (done.range().count().compareTo(MoveTables.rangeOf(run).count()) < 0) {
            return Verdict.PARTIAL;
        }
        Puzzle puzzle = puzzleOf(run);
        if (run.plan().whole() && !done.end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(done.end()) + ", which is not the goal.");
        }
        Tallies predicted = run.plan().whole() ? puzzle.formula().tallies() : null;
        if (predicted != null && !predicted.equals(done.tallies())) {
            throw new MismatchException(
                    "The pieces moved " + done.tallies() + " times, and the formula says " + predicted + ".");
        }
        return Verdict.MATCH;
    }

    @Override
    public Inspection verify(Store store, Run run) {
        return ChunkVerification.of(new MoveTables(store), run, puzzleOf(run));
    }

    @Override
    public int repair(Store store, Run run) {
        return ChunkVerification.mend(new MoveTables(store), run, puzzleOf(run));
    }

    @Override
    public RunView describe(Store store, Run run) {
        return new MovesView(new MoveTables(store), run, () -> puzzleOf(run));
    }

    @Override
    public MoveListing moves(Store store, Run run) {
        return new StoredMoves(new MoveTables(store), run, puzzleOf(run));
    }

    @Override
    public void warmUp(List<Run> runs, BooleanSupplier enough) {
        WarmUp.run(runs, puzzles, enough);
    }

    @Override
    public void tidy(Store store, Clock clock, boolean thorough, BooleanSupplier mayGoOn) {
        MoveTables tables = new MoveTables(store);
        // Beside its rows, the chunks of a run that stores rows are nothing.
        for (Run run : store.runs().where("unmerged >= ? AND store <> 'rows'", WORTH_MERGING)) {
            LogFactory.getLog(MovesKind.class).info("Merging the old chunks of run " + run.id());
            ChunkMerger merger = new ChunkMerger(tables, run, puzzleOf(run), clock.instant());
            for (boolean more = true; more && mayGoOn.getAsBoolean(); merged.set(true)) {
                more = merger.mergeSome();
            }
        }
        if (thorough && mayGoOn.getAsBoolean()) {
            // A delete that was killed leaves these.
            tables.moveRows().sweepOrphans();
            if (merged.getAndSet(false)) {
                store.database().atomically(tables.segments()::freeUnused);
            }
        }
    }

    @Override
    public void sweep(Store store) {
        MoveTables tables = new MoveTables(store);
        store.database().atomically(tables.segments()::freeUnused);
        tables.moveRows().sweepOrphans();
    }
}
