package dev.benares.runner.remote;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.plan.Places;
import dev.benares.runner.services.Failures;
import dev.benares.runner.services.Services;
import dev.benares.runner.threads.Poll;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.logging.LogFactory;

/** Serves the requests of any job on its database, and keeps their leases alive meanwhile. */
public final class Worker {
    private static final Duration BETWEEN_RENEWALS = Duration.ofSeconds(1);

    private final Services services;
    private final Places.Worker self;
    private final PartProcessor parts;
    private final WholeRunProcessor wholeRuns;

    private final Map<Thread, Messages.Request> underWay = new ConcurrentHashMap<>();
    private final AtomicLong served = new AtomicLong();

    public Worker(Services services, String name, int threads) {

        this.services = services;
        this.self = new Places.Worker(name, threads);
        this.parts = new PartProcessor(services, self);
        this.wholeRuns = new WholeRunProcessor(services, self);
    }

    /** Serves until the pause, and returns how many requests it did. */
    public long serve(Broker broker, Runnable ready) {
        broker.serve(Broker.queueOf(self.worker()), self.threads(), this::answer);
        broker.serve(Broker.REQUESTS, self.threads(), this::answer);
        Poll.inBackground(
                "benares-queues", Duration.ofSeconds(2), services.pause()::isRequested, () -> keepQueues(broker));
        Poll.inBackground(
                "benares-leases",
                BETWEEN_RENEWALS,
                () -> services.pause().isRequested() && underWay.isEmpty(),
                () -> underWay.values()
                        .forEach(request -> broker.send(request.replies(), new Messages.AtWork(request.number()))));
        ready.run();
        Poll.until(
                () -> {
                    services.database().throwIfLost();
                    return services.pause().isRequested();
                },
                Duration.ofMillis(50));
        wholeRuns.close();
        return served.get();
    }

    private static void keepQueues(Broker broker) {
        try {
            broker.follow();
            broker.load(Broker.REQUESTS);
        } catch (RuntimeException e) {
            LogFactory.getLog(Worker.class).info("The next look tries again", e);
        }
    }

    private Messages.Reply answer(Messages.Request request) {
        underWay.put(Thread.currentThread(), request);
        try {
            Messages.Done done = request.items().size() == 1 && request.items().get(0) instanceof Messages.Part part
                    ? parts.process(request, part)
                    : wholeRuns.process(request);
            served.incrementAndGet();
            return done;
        } catch (RuntimeException e) {
            Throwable cause = Failures.telling(e);
            if (e instanceof Broker.GiveBack || Failures.isPassing(e) || cause instanceof DatabaseLostException) {
                throw new Broker.GiveBack();
            } else if (e instanceof IllegalArgumentException && !(e instanceof BadInputException)) {
                throw e;
            }
            String reason = Failures.describe(e) + " (on worker " + self.worker() + ")";
            if (cause instanceof MismatchException && request.items().get(0) instanceof Messages.Part part) {
                parts.reject(part.attempt(), reason);
            }
            return new Messages.Failed(request.number(), reason);
        } finally {
            underWay.remove(Thread.currentThread());
        }
    }
}
