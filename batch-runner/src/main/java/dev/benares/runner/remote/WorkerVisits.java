package dev.benares.runner.remote;

import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.Visitor;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.time.Stopwatch;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.logging.LogFactory;
import org.springframework.batch.core.ExitStatus;

/** The whole runs that a worker does. No more are under way than it has threads, and they share its memory. */
final class WorkerVisits implements WorkListener {
    private final Services services;
    private final Visitor visitor;
    private final int threads;
    private final Semaphore free;
    private final String queue = "worker." + UUID.randomUUID();

    WorkerVisits(Services services, String name, int threads) {
        this.services = services;
        this.visitor = new Visitor(services, name);
        this.threads = threads;
        this.free = new Semaphore(threads, true);
    }

    /** Where a manager sends the runs whose journals are here. */
    String queue() {
        return queue;
    }

    /** The exit code is the visit's outcome, and the description this worker's threads and its queue. */
    ExitStatus visit(Messages.Visit visit) {
        int needed = visit.terms().alone() ? threads : 1;
        Stopwatch waited = new Stopwatch();
        try {
            if (services.pause().isRequested() || !free.tryAcquire(needed, 1, TimeUnit.SECONDS)) {
                throw new Broker.GiveBack();
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        try (Supervisor supervisor =
                new Supervisor(services, Set.of(visit.run()), visit.time().minus(waited.elapsed()), this)) {
            Terms terms = visit.terms();
            return new ExitStatus(
                    visitor.visit(
                                    visit.run(),
                                    null,
                                    terms.with(threads, terms.alone(), terms.brief()),
                                    supervisor,
                                    null)
                            .name(),
                    threads + " " + queue);
        } finally {
            free.release(needed);
        }
    }

    /** Waits for the runs under way to pause. */
    void close() {
        free.acquireUninterruptibly(threads);
        services.kinds().ofOneSolution().forEach(OneSolution::rest);
        CacheFiles.prune(services.room());
    }

    @Override
    public void checkpointed(Run run) {
        // The manager and 'show' read the progress from the database.
    }

    @Override
    public void ended(Event event) {
        LogFactory.getLog(WorkerVisits.class).info(event.text());
    }

    @Override
    public void notice(String message) {
        LogFactory.getLog(WorkerVisits.class).info(message);
    }
}
