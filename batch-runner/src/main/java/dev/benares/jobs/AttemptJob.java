package dev.benares.jobs;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Verdict;

import static java.util.Objects.requireNonNull;

import dev.benares.broker.BrokerAddress;
import dev.benares.database.FileErrors;
import dev.benares.store.AttemptId;
import dev.benares.store.Store;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt at a run, from its first open item to a pause, a failure or the end. A subclass says what an item is. */
abstract class AttemptJob {

    final Workplace workplace;
    final Store store;
    final AttemptId id;
    final int threads;

    private final Supervisor supervisor;
    private final Duration checkpoint;
    private @Nullable Stopwatch working;
    private Duration elapsed = Duration.ZERO;
    private @Nullable Run committed;
    private volatile boolean over;

    AttemptJob(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run) {
        this.workplace = workplace;
        this.store = workplace.store();
        this.supervisor = supervisor;
        this.checkpoint = options.checkpoint();
        this.threads = !isDivisible(run) || options.broker() != null ? 1 : options.threads();
        this.id = store.attempts().begin(run, Machine.DESCRIPTION, threads);
    }

    /** {@code scope} limits a run of the engine to some of its moves. */
    static AttemptJob of(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run, MoveRange scope) {
        BrokerAddress broker = options.broker();
        if (broker != null && isDivisible(run)) {
            return new RemoteAttempt(workplace, supervisor, options, run, broker);
        } else if (broker != null) {
            supervisor.notice(
                    "The work of " + run.label() + " cannot be divided, so it is done here and not by workers.");
        }
        return switch (run.plan().kind()) {
            case MOVES -> new RangeAttempt(workplace, supervisor, options, run, scope);
            case BOARDS -> new BoardsAttempt(workplace, supervisor, options, run);
            case CENSUS -> new CensusAttempt(workplace, supervisor, options, run);
        };
    }

    private static boolean isDivisible(Run run) {
        return !run.plan().isComposed() && run.plan().kind() != RunKind.CENSUS;
    }

    abstract BatchJobs.ChunkStep<?, ?> step();

    /** Decided from the store alone, never from the job's status. Partial while there is work left. */
    abstract Verdict verdict();

    /** Lets go of whatever the step needed. */
    void release() {}

    final Run work(BatchJobs jobs) {
        try {
            Optional<Throwable> failure = jobs.run(id, step(), threads, this::betweenRounds);
            over = true;
            failure.ifPresentOrElse(this::fail, this::conclude);
        } catch (MismatchException | BadInputException e) {
            fail(e);
        } finally {
            release();
        }
        store.database().sync();
        return store.runs().get(id.run());
    }

    /** Starts the clock if need be, and returns how long the round should take. */
    final Duration beginRound() {
        if (working == null) {
            working = new Stopwatch();
        }
        return supervisor.timeForRound(checkpoint);
    }

    final boolean mustCutShort() {
        return over || supervisor.mustCutShort();
    }

    /** Commits a round. The commit is given the attempt's working time, and returns the run. */
    final void commit(Function<Supplier<Duration>, Run> commit) {
        Stopwatch clock = requireNonNull(working);
        committed = commit.apply(clock::elapsed);
        elapsed = clock.elapsed();
    }

    boolean betweenRounds() {
        return publish();
    }

    /** Makes the last commit known, and returns whether work may go on. */
    final boolean publish() {
        Run run = committed;
        if (run != null) {
            store.database().sync();
            elapsed = requireNonNull(working).elapsed();
            supervisor.checkpointed(run);
        }
        return supervisor.mayGoOn();
    }

    private void conclude() {
        Verdict verdict = verdict();
        store.attempts()
                .end(id, verdict == Verdict.PARTIAL ? RunStatus.PAUSED : RunStatus.COMPLETED, verdict, null, elapsed);
    }

    private void fail(Throwable failure) {
        Throwable cause = Failures.telling(failure);
        if (cause instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        } else if (FileErrors.isFullDisk(cause)) {
            supervisor.haltFor(Failures.describe(cause));
            store.attempts().end(id, RunStatus.PAUSED, Verdict.PARTIAL, null, elapsed);
        } else if (Failures.isPassing(failure)) {
            store.attempts().end(id, RunStatus.INTERRUPTED, Verdict.PARTIAL, null, elapsed);
        } else {
            store.attempts()
                    .end(
                            id,
                            RunStatus.FAILED,
                            cause instanceof MismatchException ? Verdict.MISMATCH : Verdict.PARTIAL,
                            Failures.describe(cause),
                            elapsed);
        }
    }
}
