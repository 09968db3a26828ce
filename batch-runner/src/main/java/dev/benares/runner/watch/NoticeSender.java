package dev.benares.runner.watch;

import dev.benares.core.status.Event;
import dev.benares.runner.database.Hold;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Outbox;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;

/** Delivers one receiver's notices in order, on a thread that holds no turn on the database while it waits. */
final class NoticeSender {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(1);

    /** At the end of a command it goes on only while answers keep coming. The rest are for the next process. */
    private static final Duration LAST_ANSWER = Duration.ofSeconds(2);

    private static final Duration LAST_WAIT = Duration.ofSeconds(6);

    private final Receiver receiver;
    private final Outbox outbox;
    private final Consumer<String> log;
    private final Thread thread = new Thread(this::run, "benares-notices");
    private volatile boolean ending;
    private volatile Stopwatch sinceDelivery = new Stopwatch();
    private volatile boolean closed;
    private boolean toldOfFailure;

    /** Since the last delivery. */
    private int failures;

    private @Nullable Hold hold;

    NoticeSender(Services services, Receiver receiver, Consumer<String> log) {
        this.receiver = receiver;
        this.outbox = new Outbox(services.store(), receiver.address(), receiver.label());
        this.log = log;
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        for (boolean last = false; !last; ) {
            last = ending;
            Receiver.Failure failure = deliverAll().orElse(null);
            Duration wait = POLL;
            if (failure != null) {
                wait = failure.retryAfter().isZero()
                        ? POLL.multipliedBy(1L << Math.min(failures, 20))
                        : failure.retryAfter();
                wait = Collections.min(
                        List.of(wait, failure.retryAfter().isZero() ? LONGEST_BACKOFF : LONGEST_RETRY_AFTER));
                last &= wait.compareTo(LAST_ANSWER) >= 0 || failure.retryAfter().isZero();
                report(failure.reason(), last || failures > 1);
                failures++;
            }
            boolean asked = failure != null && !failure.retryAfter().isZero();
            if (!last) {
                Poll.until(() -> closed || (ending && !asked), POLL.dividedBy(10), wait);
            }
            last |= closed;
        }
    }

    private synchronized void report(String reason, boolean lasting) {
        if (!toldOfFailure) {
            log.accept("A notice did not reach " + receiver.label() + ": " + reason + ". It is kept, and tried again.");
        }
        toldOfFailure = true;
        try {
            if (lasting && !closed) {
                outbox.noteFailure(reason);
            }
        } catch (RuntimeException e) {
            LogFactory.getLog(NoticeSender.class).info("The database does not answer either", e);
        }
    }

    /** An event that is refused is passed over once a later one is taken, which shows that the fault is its own. */
    private Optional<Receiver.Failure> deliverAll() {
        try {
            Optional<Receiver.Failure> failure = Optional.empty();
            List<Event> refused = new ArrayList<>();
            for (List<Event> owed = owed(0);
                    !owed.isEmpty();
                    owed = owed(owed.get(owed.size() - 1).id())) {
                for (Event event : owed) {
                    failure = receiver.deliver(event);
                    if (failure.isEmpty()) {
                        refused.removeIf(earlier -> receiver.deliver(earlier).isEmpty());
                        told(event, refused);
                        refused.clear();
                    } else if (failure.get().cause() == Receiver.Cause.EVENT
                            || (failure.get().cause() == Receiver.Cause.UNKNOWN && failures > 2)) {
                        refused.add(event);
                    } else {
                        return failure;
                    }
                    if (closed) {
                        return failure;
                    }
                }
            }
            return failure;
        } catch (RuntimeException e) {
            return Receiver.Failure.of("the database does not answer", Receiver.Cause.RECEIVER);
        }
    }

    private synchronized List<Event> owed(long after) {
        List<Event> owed = closed ? List.of() : outbox.owed(after);
        if (hold == null && !owed.isEmpty()) {
            hold = outbox.tryHold().orElse(null);
            return hold == null ? List.of() : outbox.owed(after);
        }
        return owed;
    }

    private synchronized void told(Event event, List<Event> dropped) {
        if (!closed) {
            dropped.forEach(outbox::noteDropped);
            outbox.told(event);
        }
        failures = 0;
        sinceDelivery = new Stopwatch();
    }

    void beginEnding() {
        sinceDelivery = new Stopwatch();
        ending = true;
        LockSupport.unpark(thread);
    }

    /** After this it leaves the database alone. */
    void awaitEnd(Stopwatch waited) {
        Poll.until(
                () -> !thread.isAlive() || sinceDelivery.exceeds(LAST_ANSWER) || waited.exceeds(LAST_WAIT),
                POLL.dividedBy(100));
        if (thread.isAlive()) {
            log.accept("Not waiting for " + receiver.label() + ". The next command that names it tells it the rest.");
            if (sinceDelivery.exceeds(LAST_ANSWER)) {
                toldOfFailure = true;
                report("it had not taken them when the command ended", true);
            }
        }
        synchronized (this) {
            closed = true;
            Optional.ofNullable(hold).ifPresent(Hold::close);
        }
    }
}
