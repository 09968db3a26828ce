package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.Proof;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.kind.moves.search.BriefSearch;
import dev.benares.runner.kind.moves.search.BriefSearches;
import dev.benares.runner.kind.moves.search.CachedSearch;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Gain;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.WorkTimer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A small run, searched, solved and proved in memory. It keeps no journal, since to begin again costs less than one would. */
final class BriefRun implements BriefWork {
    /** Fewer than would give a rate worth telling. */
    private static final BigInteger MOST_MOVES = BigInteger.valueOf(1 << 19);

    /** A search that outgrows this begins again with a journal, within one run's budget. So it is about what a brief try can fill. */
    private static final long MOST_BYTES = 12 << 20;

    private final MovesKind kind;
    private final MoveTables tables;
    private final Run run;
    private SolutionSearch.@Nullable Found found;
    private @Nullable Proof proof;
    private @Nullable MismatchException objection;
    private CachedSearch.Progress progress = new CachedSearch.Progress(0, 0, 0, Duration.ZERO, true);
    private Duration searching = Duration.ZERO;
    private List<TimedMoves> chunks = List.of();
    private @Nullable Puzzle puzzle;

    private BriefRun(MovesKind kind, Store store, Run run) {
        this.kind = kind;
        this.tables = new MoveTables(store);
        this.run = run;
    }

    static boolean mayFit(RunPlan plan) {
        return plan.whole()
                && plan.store() != StoreMode.ROWS
                && (plan.isComposed() || plan.length().compareTo(MOST_MOVES) <= 0);
    }

    static Optional<BriefWork> of(MovesKind kind, Store store, Run run, boolean prove, BooleanSupplier enough) {
        RunPlan plan = run.plan();
        if (!mayFit(plan) || (run.effort().attempts() > 0 && !run.isCompleted())) {
            return Optional.empty();
        }
        try {
            BriefRun brief = new BriefRun(kind, store, run);
            if (plan.isSearching() || prove) {
                brief.search(prove, enough);
            }
            if (!brief.isSmall()) {
                return Optional.empty();
            } else if (!run.isCompleted()) {
                brief.solve();
            }
            return Optional.of(brief);
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    private void search(boolean prove, BooleanSupplier enough) {
        WorkTimer timer = new WorkTimer();
        Renaming renaming = run.renaming();
        PuzzleSpec spec = renaming.searched();
        BriefSearch shared = BriefSearches.OF_PROCESS.take(spec);
        boolean sound = false;
        try {
            SolutionSearch search = shared.search();
            long most = Math.min(MOST_BYTES, kind.memory());
            Runnable tick = () -> {
                if (enough.getAsBoolean() || search.bytes() > most) {
                    throw new CancellationException();
                }
            };
            // A search that already has every answer may never tick.
            tick.run();
            if (prove) {
                search.expectProof();
            }
            found = run.plan().isSearching() ? search.solve(renaming, tick) : null;
            // A large run's own job checks its proof, so that an objection is stored with the count.
            long checked = prove && isSmall() ? prove(shared, renaming, tick) : 0;
            progress = new CachedSearch.Progress(spec.size(), search.nodes(), checked, timer.cpu(), true);
            searching = timer.elapsed();
            sound = objection == null;
        } finally {
            if (sound) {
                BriefSearches.OF_PROCESS.keep(
                        shared, kind.memory(), tables.store().clock().instant());
            } else {
                shared.close();
            }
        }
    }

    /** Returns the number of potentials in the proof, or 0 if it is rejected. */
    private long prove(BriefSearch shared, Renaming renaming, Runnable tick) {
        PuzzleSpec spec = renaming.searched();
        SolutionSearch search = shared.search();
        Claim claim = Proofs.claim(
                renaming.given(), found == null ? search.distance(spec, spec.size(), tick) : found.distance());
        try {
            ProofChecker checker = shared.checkerFor(claim, renaming.pegs());
            proof = Proofs.check(search, renaming, claim, checker, tick);
            return checker.lines();
        } catch (MismatchException e) {
            objection = e;
            return 0;
        }
    }

    @Override
    public Optional<MismatchException> objection() {
        return Optional.ofNullable(objection);
    }

    /** Its length is known once its search is over. */
    private boolean isSmall() {
        BigInteger length = found == null ? null : found.distance();
        return run.plan().isComposed() || length == null || length.compareTo(MOST_MOVES) <= 0;
    }

    private void solve() {
        puzzle = kind.puzzleOf(run.plan().puzzle(), Optional.ofNullable(found));
        MoveRange all = puzzle.allMoves();
        if (!all.isEmpty()) {
            Solver solver = new Solver(
                    puzzle, MovesKind.methodOf(run.plan()), run.plan().replayAll());
            chunks = List.of(TimedMoves.of(tables.store().clock(), () -> solver.solve(all, () -> false)));
        }
    }

    @Override
    public Gain save(AttemptId attempt) {
        Store store = tables.store();
        Solutions solutions = new Solutions(store);
        if (progress.nodes() > 0) {
            solutions.noteProgress(run, progress, searching);
        }
        Optional.ofNullable(proof).ifPresent(accepted -> store.runs().setProof(run.id(), accepted));
        Gain gain = new Gain(BigInteger.ZERO, progress.cpu());
        if (puzzle != null) {
            if (found != null) {
                kind.keep(store, run, found);
            }
            Run ready = found == null ? run : store.runs().get(run.id());
            Gain moves = new ChunkWriter(tables, ready, attempt, puzzle).save(chunks);
            MovesWork.expandIfShort(tables, ready, puzzle);
            gain = gain.plus(moves.units(), moves.cpu());
        }
        return gain;
    }
}
