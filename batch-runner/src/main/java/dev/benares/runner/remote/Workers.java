package dev.benares.runner.remote;

import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.plan.Places;
import dev.benares.runner.store.JournalHomes;
import dev.benares.runner.time.AwakeClock;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A manager's link to its workers: it sends each request, and hands on its answer, or none if it is lost. Any thread may use it. */
final class Workers {
    private static final Duration LEASE = Duration.ofSeconds(8);

    /** Once a pause is due, a request that no worker speaks for is not worth waiting for. */
    private static final Duration LAST_LEASE = Duration.ofSeconds(2);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private static final Broker.Load GONE = new Broker.Load(0, 0);

    private final WorkContext context;
    private final Broker broker;
    private final String replies = "replies." + UUID.randomUUID();
    private final Leases<Consumer<Optional<Messages.Reply>>> leases = new Leases<>(AwakeClock::nanos);
    private final AtomicInteger numbers = new AtomicInteger();

    /** By group, the name of the worker that has its journal. */
    private final Map<String, String> homes = new HashMap<>();

    /** By name, how each of those workers' own queues stands. One that is gone has no consumers. */
    private final Map<String, Broker.Load> loads = new HashMap<>();

    private Optional<Broker.Load> common = Optional.empty();
    private @Nullable Stopwatch sinceLook;
    private boolean toldOfWaiting;

    Workers(WorkContext context, Broker broker) {
        this.context = context;
        this.broker = broker;
        broker.awaitReplies(replies, reply -> {
            if (reply instanceof Messages.AtWork) {
                leases.noteTaken(reply.request());
            } else {
                leases.answer(reply.request()).ifPresent(sender -> sender.accept(Optional.of(reply)));
            }
        });
    }

    void send(
            String queue,
            long job,
            Duration time,
            List<Messages.Item> items,
            Consumer<Optional<Messages.Reply>> answer) {
        int number = numbers.incrementAndGet();
        leases.add(number, queue, answer);
        broker.send(queue, new Messages.Request(number, replies, job, time, items));
    }

    synchronized void noteHome(String group, Places.Worker home) {
        homes.put(group, home.worker());
        loads.put(home.worker(), new Broker.Load(home.threads(), 0));
    }

    synchronized Places places() {
        int threads = look();
        Map<String, Places.Worker> live = new HashMap<>();
        homes.forEach((group, worker) -> Optional.of(threadsOf(worker))
                .filter(own -> own > 0)
                .ifPresent(own -> live.put(group, new Places.Worker(worker, own))));
        return new Places(Places.Site.WORKERS, threads, live);
    }

    /** Gives up the requests that are lost, and returns how many threads can be sent work. Call it often, and outside any transaction. */
    synchronized int look() {
        if (sinceLook == null || sinceLook.exceeds(BETWEEN_LOOKS)) {
            sinceLook = new Stopwatch();
            int before = threads();
            broker.follow();
            common = broker.isBlocked() ? Optional.empty() : broker.load(Broker.REQUESTS);
            if (common.isPresent()) {
                lookAtHomes(threads() != before);
            }
            tellIfWaiting();
            // A --for runs out even if no worker ever comes.
            context.supervisor().startClock();
            boolean over = context.supervisor().isOver();
            Map<String, Broker.Load> byQueue = new HashMap<>();
            loads.forEach((worker, load) -> byQueue.put(Broker.queueOf(worker), load));
            leases.expire(
                            over ? LAST_LEASE : LEASE,
                            queue -> over ? Leases.Queue.EMPTY : stateOf(Optional.ofNullable(byQueue.get(queue))))
                    .forEach(sender -> sender.accept(Optional.empty()));
        }
        return threads();
    }

    /** A worker that was gone is looked for again only once some have come or gone. */
    private void lookAtHomes(boolean changed) {
        Map<String, String> stored = new JournalHomes(context.store()).all();
        Stream.concat(stored.values().stream(), homes.values().stream())
                .distinct()
                .filter(worker -> changed || !loads.containsKey(worker) || threadsOf(worker) > 0)
                .forEach(worker ->
                        loads.put(worker, broker.load(Broker.queueOf(worker)).orElse(GONE)));
        stored.values().removeIf(worker -> threadsOf(worker) == 0);
        homes.putAll(stored);
    }

    private Leases.Queue stateOf(Optional<Broker.Load> own) {
        if (common.isPresent() && own.filter(load -> load.consumers() == 0).isPresent()) {
            return Leases.Queue.ABANDONED;
        }
        return common.isEmpty() || own.orElse(common.get()).waiting() > 0 ? Leases.Queue.HOLDING : Leases.Queue.EMPTY;
    }

    private void tellIfWaiting() {
        // A broker that is blocked has said so itself.
        if (threads() == 0 && !toldOfWaiting && !broker.isBlocked()) {
            context.listener()
                    .notice(
                            common.isEmpty()
                                    ? "Waiting for the broker " + broker.address() + ", which does not answer."
                                    : "Waiting for a worker. Start one on this database with: benares worker --broker "
                                            + broker.address());
        }
        toldOfWaiting = threads() == 0;
    }

    private int threads() {
        return common.map(Broker.Load::consumers).orElse(0);
    }

    private int threadsOf(String worker) {
        return loads.getOrDefault(worker, GONE).consumers();
    }
}
