package dev.benares.runner.watch;

import dev.benares.report.status.Event;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.Hold;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Delivers one receiver's notices in order, on a thread that holds no turn on the database while it waits. */
final class Courier {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);
    /** At the end of a command it goes on only while answers keep coming. The rest are for the next process. */
    private static final Duration LAST_ANSWER = Duration.ofSeconds(2);

    private static final Duration LAST_WAIT = Duration.ofSeconds(6);

    private final Receiver receiver;
    private final Outbox outbox;
    private final Consumer<String> log;
    private final Thread thread = new Thread(this::run, "benares-notices");
    private volatile boolean ending;
    private volatile Stopwatch sinceDelivery = new Stopwatch();
    private boolean closed;
    private @Nullable Hold hold;

    Courier(Services services, Receiver receiver, Consumer<String> log) {
        this.receiver = receiver;
        this.outbox = new Outbox(services, receiver);
        this.log = log;
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        Duration backoff = Duration.ZERO;
        for (boolean last = false; !last; ) {
            last = ending;
            Optional<String> failure = deliverAll();
            if (failure.isPresent() && backoff.isZero()) {
                log.accept("A notice did not reach " + receiver.label() + ": " + failure.get()
                        + ". It is kept, and tried again.");
            }
            backoff = failure.isEmpty()
                    ? Duration.ZERO
                    : Collections.min(List.of(backoff.isZero() ? POLL : backoff.multipliedBy(2), LONGEST_BACKOFF));
            for (Stopwatch waited = new Stopwatch(); !ending && !waited.exceeds(backoff.isZero() ? POLL : backoff); ) {
                LockSupport.parkNanos(POLL.toNanos() / 4);
            }
        }
    }

    private Optional<String> deliverAll() {
        try {
            for (List<Event> owed = owed(); !owed.isEmpty(); owed = owed()) {
                for (Event event : owed) {
                    Optional<String> failure = receiver.deliver(event);
                    if (failure.isPresent() || !told(event)) {
                        return failure;
                    }
                }
            }
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of("the database does not answer");
        }
    }

    private synchronized List<Event> owed() {
        List<Event> owed = closed ? List.of() : outbox.owed();
        if (hold == null && !owed.isEmpty()) {
            hold = outbox.tryHold().orElse(null);
            return hold == null ? List.of() : outbox.owed();
        }
        return owed;
    }

    private synchronized boolean told(Event event) {
        if (!closed) {
            outbox.told(event);
        }
        sinceDelivery = new Stopwatch();
        return !closed;
    }

    void beginEnding() {
        sinceDelivery = new Stopwatch();
        ending = true;
        LockSupport.unpark(thread);
    }

    /** After this it leaves the database alone. */
    void awaitEnd(Stopwatch waited) {
        while (thread.isAlive() && !sinceDelivery.exceeds(LAST_ANSWER) && !waited.exceeds(LAST_WAIT)) {
            LockSupport.parkNanos(POLL.toNanos() / 100);
        }
        if (thread.isAlive()) {
            log.accept("Not waiting for " + receiver.label() + ". The next command that names it tells it the rest.");
        }
        synchronized (this) {
            closed = true;
            Optional.ofNullable(hold).ifPresent(Hold::close);
        }
    }
}
