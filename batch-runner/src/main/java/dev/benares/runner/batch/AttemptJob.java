package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Verdict;
import dev.benares.core.search.OutOfRoomException;
import dev.benares.core.status.Event;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.util.function.SingletonSupplier;

/** One attempt at a run of any kind, from its first open item to a pause, a failure or the end. */
public final class AttemptJob {
    private final Services services;
    private final Supervisor supervisor;
    private final Run run;
    private final AttemptId id;
    private final int threads;
    private final Duration checkpoint;
    private @Nullable Stopwatch working;
    private Duration worked = Duration.ZERO;
    private boolean hasCommitted;
    private volatile boolean over;

    /** Begins an attempt at a run that this process holds. */
    public AttemptJob(Services services, Supervisor supervisor, Run run, int threads, Duration checkpoint) {
        this.services = services;
        this.supervisor = supervisor;
        this.run = run;
        this.checkpoint = checkpoint;
        this.threads = services.kindOf(run).sharing(run.plan()) == RunKind.Sharing.NONE ? 1 : threads;
        this.id = store().attempts().begin(run, Machine.DESCRIPTION, this.threads, checkpoint);
    }

    /** {@code upTo} is as in {@link Work.Setting}. Returns the run as it then stands. */
    public Run work(BatchJobs jobs, @Nullable BigInteger upTo, BiFunction<AttemptJob, Work<?, ?>, Rounds> where) {
        try {
            RunKind kind = services.kindOf(run);
            Work.Setting setting = new Work.Setting(
                    id, threads, this::mustCutShort, services.clock(), upTo, supervisor.listener()::buildingTables);
            Supplier<Work<?, ?>> work =
                    SingletonSupplier.of(() -> kind.work(store(), store().runs().get(id.run()), setting));
            Map<String, Supplier<Rounds>> steps = new LinkedHashMap<>();
            services.kinds()
                    .as(OneSolution.class, run)
                    .flatMap(one -> one.search(store(), run, setting))
                    .ifPresent(search -> steps.put("search", () -> new LocalRounds<>(this, search)));
            steps.put("chunks", () -> {
                if (run.plan().isSearching()) {
                    supervisor.checkRoom(store().runs().get(id.run()));
                }
                return where.apply(this, work.get());
            });
            Optional<Throwable> failure = jobs.run(id, steps);
            over = true;
            failure.ifPresentOrElse(this::fail, () -> conclude(work.get()));
        } catch (MismatchException | BadInputException e) {
            fail(e);
        }
        services.database().sync();
        supervisor.listener().ended(store().events().latestOf(id.run()));
        return store().runs().get(id.run());
    }

    public Store store() {
        return services.store();
    }

    public AttemptId id() {
        return id;
    }

    int threads() {
        return threads;
    }

    /** Starts the clock if need be, and returns how long the round should take. */
    public Duration beginRound() {
        if (working == null) {
            working = new Stopwatch();
        }
        return supervisor.timeForRound(checkpoint);
    }

    boolean hasTimeForTwoRounds() {
        return supervisor.timeForRound(checkpoint.multipliedBy(2)).equals(checkpoint.multipliedBy(2));
    }

    <O> ItemWriter<O> writer(Work<?, O> work) {
        RoundWriter<O> writer = new RoundWriter<>(store(), work, id, null, this::elapsed);
        return results -> {
            if (!results.isEmpty()) {
                writer.write(results);
                committed();
            }
        };
    }

    /** The working time so far. */
    public Duration elapsed() {
        return requireNonNull(working).elapsed();
    }

    void cutShort() {
        over = true;
    }

    public boolean mustCutShort() {
        return over || supervisor.mustCutShort();
    }

    public void committed() {
        hasCommitted = true;
        worked = elapsed();
    }

    /** Makes the last commit known, and returns whether work may go on. */
    public boolean publish() {
        if (hasCommitted) {
            // Read first, so that nothing is reported that the sync does not cover.
            Run now = store().runs().get(id.run());
            new Milestones(store(), services.kinds(), now).record();
            services.database().sync();
            worked = elapsed();
            supervisor.checkpointed(now);
        }
        return supervisor.mayGoOn();
    }

    private void conclude(Work<?, ?> work) {
        work.finish();
        RunKind kind = services.kindOf(run);
        Verdict verdict = kind.judge(store(), store().runs().get(id.run()));
        if (verdict != Verdict.PARTIAL) {
            store().runs()
                    .setPrediction(
                            id.run(), kind.predict(store(), store().runs().get(id.run())));
        }
        end(
                switch (verdict) {
                    case PARTIAL -> Transition.PAUSED;
                    case MATCH, UNSOLVABLE -> Transition.COMPLETED;
                    case MISMATCH, DAMAGED -> Transition.MISMATCH;
                },
                verdict,
                null);
    }

    private void fail(Throwable failure) {
        Throwable cause = Failures.telling(failure);
        if (cause instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        } else if (FileErrors.isFullDisk(cause)) {
            supervisor.haltForDisk(Failures.describe(cause));
            end(Transition.PAUSED, Verdict.PARTIAL, null);
        } else if (cause instanceof OutOfRoomException) {
            supervisor.halt(id.run(), Event.Kind.FAILED, Failures.describe(cause));
            end(Transition.PAUSED, Verdict.PARTIAL, null);
        } else if (Failures.isPassing(failure)) {
            end(Transition.INTERRUPTED, Verdict.PARTIAL, null);
        } else {
            end(
                    Transition.FAILED,
                    cause instanceof MismatchException ? Verdict.MISMATCH : Verdict.PARTIAL,
                    Failures.describe(cause));
        }
    }

    private void end(Transition ending, Verdict verdict, @Nullable String failure) {
        store().attempts().end(id, ending, verdict, failure, worked);
    }
}
