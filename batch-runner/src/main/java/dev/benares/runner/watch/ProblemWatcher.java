package dev.benares.runner.watch;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.status.Event;
import dev.benares.core.status.Problem;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Events;
import dev.benares.runner.store.Store;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns into events the trouble that no change of status shows, and keeps a sender for each receiver. */
public final class ProblemWatcher implements AutoCloseable {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(3);
    private static final Duration BETWEEN_READING_ALL = Duration.ofHours(1);
    private static final Duration LONGEST_BLINDNESS = Duration.ofMinutes(2);

    private final Health health;
    private final Services services;
    private final List<Receiver> receivers;
    private final List<NoticeSender> senders;

    private Stopwatch sinceAll = new Stopwatch();
    private volatile Stopwatch sinceSight = new Stopwatch();
    private volatile @Nullable RuntimeException failure;
    private final AtomicBoolean toldOfBlindness = new AtomicBoolean();
    private volatile boolean closed;

    public ProblemWatcher(Health health, List<Receiver> receivers, Consumer<String> log) {
        this.health = health;
        this.services = health.services();
        this.receivers = receivers;
        this.senders = receivers.stream()
                .map(receiver -> new NoticeSender(services, receiver, log))
                .toList();
        repeat(this::look);
        // On a thread of its own, since a look may wait for ever.
        repeat(() -> {
            if (sinceSight.exceeds(LONGEST_BLINDNESS)) {
                tellDirectly(
                        requireNonNullElse(
                                failure,
                                new BusyException(
                                        "A process that is frozen has it, or its server does not answer. 'benares status' says which.")));
            }
        });
    }

    private void repeat(Runnable work) {
        Poll.inBackground("benares-watcher", BETWEEN_LOOKS, () -> closed, work);
    }

    private synchronized void look() {
        try {
            if (!closed) {
                raise();
            }
            sinceSight = new Stopwatch();
            failure = null;
            toldOfBlindness.set(false);
        } catch (RuntimeException e) {
            failure = e;
        }
    }

    private void raise() {
        Store store = services.store();
        store.recordDeaths();
        boolean all = sinceAll.exceeds(BETWEEN_READING_ALL);
        sinceAll = all ? new Stopwatch() : sinceAll;
        List<Problem> problems = services.database()
                .reading(() -> health
                        .problems(
                                all ? store.runs().everything() : store.runs().runningOrInterrupted(),
                                health.book().states())
                        .stream()
                        // These have their events from the moment that they happened.
                        .filter(problem -> problem.kind() != Event.Kind.FAILED
                                && problem.kind() != Event.Kind.MISMATCH
                                && problem.kind() != Event.Kind.INTERRUPTED
                                && !store.events().has(problem))
                        .toList());
        for (Problem problem : problems) {
            services.database().atomically(() -> {
                if (!store.events().has(problem)) {
                    new Events(services.database(), services.clock(), problem.schedule())
                            .add(problem.kind(), problem.run(), problem.text());
                }
            });
        }
    }

    private void tellDirectly(RuntimeException cause) {
        if (toldOfBlindness.compareAndSet(false, true)) {
            toldOfBlindness.set(new DirectNotices(receivers, services.clock()).tell(cause));
        }
    }

    @Override
    public void close() {

        synchronized (this) {
            closed = true;
        }
        senders.forEach(NoticeSender::beginEnding);
        Stopwatch waited = new Stopwatch();
        senders.forEach(sender -> sender.awaitEnd(waited));
        try {
            services.database().throwIfLost();
        } catch (DatabaseLostException e) {
            tellDirectly(e);
        }
    }
}
