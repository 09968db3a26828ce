package dev.benares.jobs;

import static java.util.Objects.requireNonNull;

import dev.benares.engine.Puzzle;
import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.runs.Run;
import dev.benares.runs.RunPlan;
import dev.benares.runs.RunStatus;
import dev.benares.runs.StoreMode;
import dev.benares.runs.Verdict;
import dev.benares.store.AttemptId;
import dev.benares.store.Ledger;
import dev.benares.store.Store;
import dev.benares.store.StoredMoves;
import dev.benares.store.TimedMoves;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attempt at a run of the engine, from its first open range to a pause, a failure or the end. */
final class RangeAttempt {
    /** A run this short is expanded into the view {@code moves} when it completes. */
    private static final BigInteger SHORT_RUN = BigInteger.valueOf(65_536);

    private final Workplace workplace;
    private final Store store;
    private final Supervisor supervisor;
    private final WorkOptions options;
    private final RunPlan plan;
    private final Puzzle puzzle;
    private final AttemptId id;
    private final Ledger ledger;
    private final Pace pace;

    private @Nullable Stopwatch working;
    private Duration elapsed = Duration.ZERO;
    private @Nullable Run committed;
    private volatile boolean over;

    RangeAttempt(Workplace workplace, Supervisor supervisor, WorkOptions asked, Run run) {
        this.workplace = workplace;
        this.store = workplace.store();
        this.supervisor = supervisor;
        this.options = run.plan().isComposed() ? new WorkOptions(1, asked.checkpoint(), asked.limit()) : asked;
        this.plan = run.plan();
        this.puzzle = workplace.puzzleOf(run);
        this.id = store.attempts().begin(run, Machine.DESCRIPTION, options.threads());
        this.ledger = new Ledger(store, id, puzzle);
        this.pace = Pace.of(plan.store(), options.threads());
    }

    /** Does the open ranges within {@code scope}. */
    Run work(BatchJobs jobs, MoveRange scope) {
        try {
            RangeSolver solver =
                    new RangeSolver(puzzle, plan, () -> over || supervisor.mustCutShort(), workplace.clock());
            List<MoveRange> open = ledger.openRanges().stream()
                    .map(scope::intersection)
                    .filter(range -> !range.isEmpty())
                    .toList();
            OpenRanges ranges = new OpenRanges(open, puzzle.solution(), options.threads(), this::beginRound);
            Optional<Throwable> failure = jobs.run(
                    id,
                    new BatchJobs.ChunkStep<>(
                            ranges, solver, chunk -> write(chunk.getItems()), options.threads(), this::betweenRounds));
            over = true;
            failure.ifPresentOrElse(this::fail, this::conclude);
        } catch (MismatchException e) {
            fail(e);
        }
        store.database().sync();
        return store.runs().get(id.run());
    }

    private BigInteger beginRound(BigInteger evenShare) {
        if (working == null) {
            working = new Stopwatch();
        }
        Duration time = supervisor.timeForRound(options.checkpoint());
        // Composing costs the same for any number of moves, so there is nothing to cut.
        return plan.isComposed() ? evenShare : pace.next(time, evenShare);
    }

    private void write(List<? extends TimedMoves> chunks) {
        if (chunks.isEmpty()) {
            return;
        }
        Stopwatch writing = new Stopwatch();
        committed = ledger.commit(chunks, requireNonNull(working)::elapsed);
        elapsed = requireNonNull(working).elapsed();
        long moves = chunks.stream()
                .mapToLong(chunk -> chunk.range().count().longValue())
                .sum();
        Duration time = chunks.stream().map(TimedMoves::elapsed).reduce(Duration.ZERO, Duration::plus);
        // Rows cost their writing, which every thread waits for. Any other commit costs the same whatever its size.
        pace.observe(
                moves,
                plan.store() == StoreMode.ROWS ? time.plus(writing.elapsed().multipliedBy(chunks.size())) : time);
    }

    private boolean betweenRounds() {
        Run run = committed;
        if (run != null) {
            store.database().sync();
            elapsed = requireNonNull(working).elapsed();
            supervisor.checkpointed(run);
        }
        return supervisor.mayGoOn();
    }

    /** Only the chunk rows may say that a run is complete, never the job's status. */
    private void conclude() {
        if (!ledger.openRanges().isEmpty()) {
            store.attempts().end(id, RunStatus.PAUSED, Verdict.PARTIAL, null, elapsed);
            return;
        }
        Run run = store.runs().get(id.run());
        if (plan.whole() && !run.done().end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(run.done().end()) + ", which is not the goal.");
        }
        if (plan.store() == StoreMode.BLOCKS && run.measured().compareTo(SHORT_RUN) <= 0) {
            new StoredMoves(store, run, puzzle).expand(run.done().range());
        }
        Verdict verdict = run.measured().equals(plan.predicted()) ? Verdict.MATCH : Verdict.MISMATCH;
        store.attempts().end(id, RunStatus.COMPLETED, verdict, null, elapsed);
    }

    private void fail(Throwable failure) {
        Throwable cause = Failures.telling(failure);
        if (Failures.isFullDisk(cause)) {
            supervisor.haltFor(Failures.describe(cause));
            store.attempts().end(id, RunStatus.PAUSED, Verdict.PARTIAL, null, elapsed);
            return;
        }
        Verdict verdict = cause instanceof MismatchException ? Verdict.MISMATCH : Verdict.PARTIAL;
        store.attempts().end(id, RunStatus.FAILED, verdict, Failures.describe(cause), elapsed);
    }
}
