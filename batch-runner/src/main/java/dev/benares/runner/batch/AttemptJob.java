package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.kind.Check;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import dev.benares.runner.time.Stopwatch;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.util.function.SingletonSupplier;

/** One attempt at a run of any kind, from its first open item to a pause, a failure or the end. */
public final class AttemptJob {
    private static final Machine HERE = Machine.here(cpuInfo());

    private final Services services;
    private final Supervisor supervisor;
    private final Run run;
    private final AttemptId id;
    private final int threads;
    private final long memory;
    private final Terms terms;
    private final @Nullable String worker;
    private volatile @Nullable Stopwatch working;
    private Duration worked = Duration.ZERO;
    private boolean hasCommitted;
    private boolean crowded;
    private volatile boolean over;

    /**
     * Begins an attempt at a run that this process holds.
     *
     * @param worker this process's name, if it is a worker
     * @param managing whether workers will do its items
     */
    public AttemptJob(
            Services services, Supervisor supervisor, Run run, Terms terms, @Nullable String worker, boolean managing) {
        this.services = services;
        this.supervisor = supervisor;
        this.run = run;
        this.terms = terms;
        this.worker = worker;
        this.threads = managing || !terms.alone() || services.kindOf(run).sharing(run.plan()) == RunKind.Sharing.NONE
                ? 1
                : terms.threads();
        this.memory = services.room().bytes() / (terms.alone() ? 1 : terms.threads());
        this.id = store().attempts().begin(run, managing ? HERE.withWorkers() : HERE, threads, terms.checkpoint());
    }

    private static String cpuInfo() {
        try {
            return Files.readString(Path.of("/proc/cpuinfo"));
        } catch (IOException e) {
            return "";
        }
    }

    /** Stores work that took so long, and ends the attempt. Call it in the transaction that began the attempt. */
    void finish(BriefWork work, Duration elapsed) {
        worked = elapsed;
        store().attempts().commit(id, worker, () -> elapsed, () -> work.save(id));
        conclude();
    }

    /** Whether it paused only because it had to share the memory. */
    boolean wasCrowded() {
        return crowded;
    }

    /** {@code upTo} is as in {@link Work.Setting}. Returns the run as it then stands. */
    public Run work(@Nullable BigInteger upTo, BiFunction<AttemptJob, Work<?, ?>, Rounds> where) {
        try {
            RunKind kind = services.kindOf(run);
            Work.Setting setting = new Work.Setting(
                    id,
                    threads,
                    memory,
                    this::mustCutShort,
                    services.clock(),
                    upTo,
                    supervisor.listener()::buildingTables);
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
            Run begun = store().runs().get(id.run());
            if (begun.isCompleted()) {
                // An empty step would start the clock, which must wait until the proof has read its journals.
                steps.remove("chunks");
            }
            services.kinds()
                    .as(OneSolution.class, run)
                    .filter(one -> terms.prove())
                    .flatMap(one -> one.proof(store(), begun, setting))
                    .ifPresent(proof -> steps.put("proof", () -> {
                        work.get().finish();
                        completeBeforeProof(kind.check(store(), store().runs().get(id.run())));
                        return new LocalRounds<>(this, proof);
                    }));
            Optional<Throwable> failure =
                    steps.isEmpty() ? Optional.empty() : new BatchJobs(store().database()).run(id, steps);
            over = true;
            failure.ifPresentOrElse(this::fail, () -> {
                work.get().finish();
                conclude();
            });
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
        return supervisor.timeForRound(Collections.min(
                List.of(terms.checkpoint(), Collections.max(List.of(budgetLeft(), Duration.ofMillis(1))))));
    }

    private Duration budgetLeft() {
        Stopwatch watch = working;
        Duration budget = terms.budget();
        return budget == null
                ? Duration.ofSeconds(Integer.MAX_VALUE)
                : budget.minus(run.effort().elapsed()).minus(watch == null ? Duration.ZERO : watch.elapsed());
    }

    private boolean isOverBudget() {
        return terms.budget() != null && budgetLeft().isNegative();
    }

    boolean hasTimeForTwoRounds() {
        Duration two = terms.checkpoint().multipliedBy(2);
        return supervisor.timeForRound(two).equals(two) && budgetLeft().compareTo(two) > 0;
    }

    <O> ItemWriter<O> writer(Work<?, O> work) {
        RoundWriter<O> writer = new RoundWriter<>(store(), work, id, worker, this::elapsed);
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
        return over || supervisor.mustCutShort() || isOverBudget();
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
            if (now.state().proving() && !now.plan().extent().prove()) {
                return false;
            }
        }
        return supervisor.mayGoOn() && !isOverBudget();
    }

    /** A count that has passed its checks is known, whatever then becomes of its proof. */
    private void completeBeforeProof(Check check) {
        if (check == Check.PASSED) {
            store().lifecycle().beginProof(id);
        }
    }

    private void conclude() {
        RunKind kind = services.kindOf(run);
        Run now = store().runs().get(id.run());
        Check check = kind.check(store(), now);
        if (check == Check.UNFINISHED && now.isCompleted()) {
            throw new MismatchException(
                    "It is completed, and yet lacks moves. Check it with 'benares verify " + id.run() + "'.");
        }
        if (check != Check.UNFINISHED && (!terms.prove() || !now.plan().extent().prove() || now.isProved())) {
            Prediction usual = kind.predict(store(), now);
            services.database().atomically(() -> {
                if (!usual.equals(now.plan().usual())) {
                    store().runs().setUsual(id.run(), usual);
                }
                end(check == Check.PASSED ? Transition.COMPLETED : Transition.DISPUTED, null);
            });
            return;
        }
        completeBeforeProof(check);
        if (!isOverBudget()) {
            end(Transition.PAUSED, supervisor.whyPaused(id.run()));
            return;
        }
        // So that the same budget does not take it up again.
        worked = working == null ? worked : elapsed();
        end(Transition.OVER_BUDGET, null);
    }

    private void fail(Throwable failure) {
        Throwable cause = Failures.telling(failure);
        if (cause instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        } else if (FileErrors.isFullDisk(cause)) {
            supervisor.haltForDisk(Failures.describe(cause));
            end(Transition.PAUSED, Failures.describe(cause));
        } else if (cause instanceof OutOfRoomException room
                && room.isOverLimit()
                && (terms.budgeted() || memory < services.room().bytes())) {
            crowded = memory < services.room().bytes();
            services.database().inRun(id.run(), () -> {
                if (!crowded) {
                    store().runs().setOverMemory(id.run(), memory);
                }
                end(
                        crowded ? Transition.PAUSED : Transition.OVER_BUDGET,
                        crowded ? "It waits to have all of the memory to itself." : null);
                return true;
            });
        } else if (cause instanceof OutOfRoomException) {
            supervisor.halt(id.run(), Event.Kind.FAILED, Failures.describe(cause));
            end(Transition.PAUSED, Failures.describe(cause));
        } else if (Failures.isPassing(failure)) {
            end(Transition.INTERRUPTED, null);
        } else {
            end(cause instanceof MismatchException ? Transition.REJECTED : Transition.FAILED, Failures.describe(cause));
        }
    }

    private void end(Transition ending, @Nullable String reason) {
        store().attempts().end(id, ending, reason, worked);
    }
}
