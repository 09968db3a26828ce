package dev.benares.runner.remote;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Work;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import dev.benares.runner.time.BusyClock;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.logging.LogFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Processes and commits the parts of managers' runs, by the same work that a local thread does. */
final class PartProcessor {
    /** For so long an attempt is taken to be alive without looking. If it is not, the commit finds out. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private final Services services;
    private final Places.Worker self;

    /** A thread keeps its work from one part of an attempt to the next. */
    private final Map<Thread, Kept> kept = new ConcurrentHashMap<>();

    private record Kept(AttemptId attempt, Run run, DivisibleWork<?, ?> work, Stopwatch sinceLook) {}

    PartProcessor(Services services, Places.Worker self) {
        this.services = services;
        this.self = self;
    }

    /**
     * The objection is stored here, since a reply may be lost, and the part would then be tried again. Once the attempt is over it is kept as
     * damage, which no later attempt clears, and only a {@code verify} that passes.
     */
    void reject(AttemptId attempt, String reason) {
        Store store = services.store();
        try {
            store.database().atomically(() -> {
                if (store.runs().ofLiveAttempt(attempt).isPresent()) {
                    store.attempts().end(attempt, Transition.REJECTED, reason, Duration.ZERO);
                } else {
                    store.lifecycle().setDamage(attempt.run(), "A part of it was rejected: " + reason + ".");
                }
            });
        } catch (DataAccessException | TransactionException | DatabaseException e) {
            LogFactory.getLog(PartProcessor.class).info("Only the reply has the objection", e);
        }
    }

    /** Throws {@link IllegalArgumentException} at a part that no run has. */
    Messages.Done process(Messages.Request request, Messages.Part part) {
        // It is put back only after a commit. After a rollback, the work's memory of what it has saved would be wrong.
        Optional<Kept> live = liveWork(
                part.attempt(),
                Optional.ofNullable(kept.remove(Thread.currentThread()))
                        .filter(old -> old.attempt().equals(part.attempt())));
        Optional<Duration> took = live.flatMap(one -> process(one.work(), one.run(), part, request.time()));
        live.ifPresent(one -> kept.put(Thread.currentThread(), one));
        RunOutcome outcome = took.isPresent() ? RunOutcome.ENDED : RunOutcome.UNFINISHED;
        return new Messages.Done(
                request.number(),
                self,
                took.orElse(Duration.ZERO),
                Map.of(part.attempt().run(), outcome));
    }

    private Optional<Kept> liveWork(AttemptId attempt, Optional<Kept> old) {
        if (old.isPresent() && !old.get().sinceLook().exceeds(BETWEEN_LOOKS)) {
            return old;
        }
        return services.store()
                .runs()
                .ofLiveAttempt(attempt)
                .map(run -> new Kept(
                        attempt, run, old.isPresent() ? old.get().work() : newWork(run, attempt), new Stopwatch()));
    }

    private DivisibleWork<?, ?> newWork(Run run, AttemptId attempt) {
        Work.Setting setting = new Work.Setting(
                attempt,
                self.threads(),
                services.room().bytes(),
                services.pause()::isRequested,
                services.clock(),
                new BusyClock(),
                null,
                fraction -> {});
        if (services.kindOf(run).work(services.store(), run, setting) instanceof DivisibleWork<?, ?> work) {
            return work;
        }
        throw new IllegalArgumentException("run " + run.id() + " cannot be divided");
    }

    /** Returns how long it took, or nothing if some of it is left. */
    private <I, O> Optional<Duration> process(DivisibleWork<I, O> work, Run run, Messages.Part part, Duration time) {
        I item = work.itemOf(part.span(), time).orElse(null);
        if (item == null) {
            return Optional.of(Duration.ZERO);
        }
        Stopwatch watch = new Stopwatch();
        O result = work.process(item);
        Duration computing = watch.elapsed();
        boolean finished = work.finishes(item, result);
        // Only the manager cuts parts, so one that a stop cut short goes back whole.
        if (!finished && services.pause().isRequested()) {
            throw new Broker.GiveBack();
        }
        services.store()
                .attempts()
                .commit(part.attempt(), self.worker(), () -> Duration.ZERO, () -> work.save(List.of(result)));
        Duration took = run.plan().store() == StoreMode.ROWS ? watch.elapsed() : computing;
        services.database().sync();
        return Optional.of(took).filter(unused -> finished);
    }
}
