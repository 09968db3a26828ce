package dev.benares.runner.batch;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Takes one run, works on it until it ends or must pause, and lets it go. A command's threads and a worker's all do that. */
public final class Visitor {
    /** A run that takes longer is worth a job of its own, with checkpoints. */
    public static final Duration BRIEF = Duration.ofMillis(400);

    private final Services services;
    private final @Nullable String worker;

    /** How a visit ended. The run's own row says the rest. */
    public enum Outcome {
        /** The run has ended, or may be visited again. */
        WORKED,
        /** Another process has it. */
        BUSY,
        /** It needs all of the memory. */
        CROWDED,
        /** It cannot go on until someone mends the cause. */
        HALTED,
        /** Someone has asked the work to stop. */
        STOPPED
    }

    /** {@code worker} is this process's name, if it is one. */
    public Visitor(Services services, @Nullable String worker) {
        this.services = services;
        this.worker = worker;
    }

    /**
     * Closes the hold, or takes one of its own if that is null.
     *
     * @param managed makes the rounds by which workers do the run's items; null to do them here
     */
    public Outcome visit(
            long id,
            @Nullable Hold held,
            Terms terms,
            Supervisor supervisor,
            @Nullable BiFunction<AttemptJob, Work<?, ?>, Rounds> managed) {
        Store store = services.store();
        try (Hold hold = held == null ? store.attempts().holdFree(List.of(id)).get(id) : held) {
            if (hold == null) {
                return Outcome.BUSY;
            }
            supervisor.turnTo(id);
            Run run = store.runs().get(id);
            if (run.needsWork() && supervisor.mayGoOn() && !(terms.brief() && briefly(run, terms, supervisor))) {
                AttemptJob job = new AttemptJob(services, supervisor, run, terms, worker, managed != null);
                job.work(null, managed == null ? LocalRounds::of : managed);
                if (job.wasCrowded()) {
                    return Outcome.CROWDED;
                }
            }
            return supervisor.hasHalted(id)
                    ? Outcome.HALTED
                    : supervisor.isStopped() ? Outcome.STOPPED : Outcome.WORKED;
        } catch (RuntimeException e) {
            // An attempt that loses its server is followed by another, once that is back.
            if (Failures.isPassing(e)) {
                return Outcome.WORKED;
            }
            throw e;
        }
    }

    /** Returns false if the run is too large for that, or at fault. Nothing is stored then, and an attempt in steps meets the fault. */
    private boolean briefly(Run run, Terms terms, Supervisor supervisor) {
        Duration budget = terms.budget();
        Duration most = supervisor.timeLeft(
                budget == null
                        ? BRIEF
                        : Collections.min(
                                List.of(BRIEF, budget.minus(run.effort().elapsed()))));
        Stopwatch watch = new Stopwatch();
        try {
            Optional<BriefWork> done = services.kinds()
                    .as(OneSolution.class, run)
                    .flatMap(kind -> kind.briefly(
                            services.store(),
                            run,
                            terms.prove() && run.plan().extent().prove() && !run.isProved(),
                            () -> watch.exceeds(most) || supervisor.mustCutShort()));
            Duration elapsed = watch.elapsed();
            if (done.isEmpty()) {
                return false;
            }
            services.database().inTransaction(() -> {
                new AttemptJob(services, supervisor, run, terms, worker, false).finish(done.get(), elapsed);
                return true;
            });
            services.database().sync();
        } catch (MismatchException | BadInputException | DataAccessException | TransactionException e) {
            return false;
        }
        Event ending = services.store().events().latestOf(run.id());
        supervisor.listener().ended(ending);
        supervisor.tidyIfDue();
        return true;
    }
}
