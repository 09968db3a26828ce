package dev.benares.jobs;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.Verdict;

import dev.benares.broker.Broker;
import dev.benares.broker.BrokerAddress;
import dev.benares.broker.Messages;
import dev.benares.database.DatabaseException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An attempt whose items are done by workers. It cuts and sends them as replies make room, so a slow worker holds no
 * other up. Workers commit for themselves; a reply is only the news of it.
 */
final class RemoteAttempt extends AttemptJob {
    /** Far below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_ITEM = Duration.ofMinutes(2);

    private static final Duration SHORTEST_LEASE = Duration.ofSeconds(8);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final Supervisor supervisor;
    private final Run run;
    private final BrokerAddress address;
    private final Items items;
    private final Outstanding outstanding;
    private final BlockingQueue<Messages.Reply> replies = new LinkedBlockingQueue<>();
    private final Gaps open = new Gaps();
    private @Nullable Broker broker;
    private Broker.Load load = new Broker.Load(0, 0);
    private @Nullable Stopwatch sinceLook;
    private boolean toldOfWaiting;
    private boolean begun;

    RemoteAttempt(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run, BrokerAddress address) {
        super(workplace, supervisor, options, run);
        this.supervisor = supervisor;
        this.run = run;
        this.address = address;
        this.items = run.plan().kind() == RunKind.BOARDS
                ? new BoardItems(store, run)
                : new RangeItems(workplace, run, id, run.plan().range(), 1);
        this.outstanding = new Outstanding(SHORTEST_LEASE.plus(
                Collections.min(List.of(options.checkpoint(), LONGEST_ITEM)).multipliedBy(3)));
    }

    @Override
    BatchJobs.ChunkStep<Messages.Request, Messages.Request> step() {
        Broker connected = new Broker(address, store.database().identity(), supervisor::notice);
        broker = connected;
        connected.awaitReplies(id.run(), id.number(), replies::add);
        return new BatchJobs.ChunkStep<>(() -> next(connected), request -> request, new RequestWriter(connected));
    }

    /** Waits until there is something to send; null when all is done, or a pause is due. */
    private Messages.@Nullable Request next(Broker connected) throws InterruptedException {
        while (!mustCutShort()) {
            lookAround(connected);
            takeReplies(0);
            boolean ending = supervisor.isOutOfTime();
            if (open.isEmpty() && outstanding.size() == 0 && !ending) {
                open.addAll(outsideTheStep(items::open));
            }
            if (outstanding.size() == 0 && (open.isEmpty() || ending)) {
                break;
            }
            MoveRange range = outstanding.overdue(load.waiting() == 0).orElse(null);
            // One in hand for each thread, and a few in the queue so that none waits for the next.
            boolean room = outstanding.size() < load.consumers() + Math.max(1, load.consumers() / 4);
            if (load.consumers() > 0
                    && !connected.isBlocked()
                    && !ending
                    && (range != null || (room && !open.isEmpty()))) {
                begun = true;
                Duration time = Collections.min(List.of(beginRound(), LONGEST_ITEM));
                range = range == null ? cut(time) : range;
                outstanding.add(range);
                return new Messages.Request(connected.database(), id.run(), id.number(), range, time);
            }
            takeReplies(50);
        }
        noteProgress();
        return null;
    }

    private MoveRange cut(Duration time) {
        BigInteger share = open.evenShare(load.consumers());
        return open.take(gap -> items.cut(gap, time, share));
    }

    private void takeReplies(long waitMillis) throws InterruptedException {
        for (Messages.Reply reply = replies.poll(waitMillis, TimeUnit.MILLISECONDS);
                reply != null;
                reply = replies.poll()) {
            if (outstanding.answer(reply.range())) {
                switch (reply.outcome()) {
                    case DONE -> items.observe(reply.range(), reply.elapsed());
                    case UNFINISHED -> open.giveBack(reply.range());
                    case MISMATCH -> throw new MismatchException(reply.detail());
                    case FAILED -> throw new DatabaseException(reply.detail());
                }
            }
        }
    }

    private void lookAround(Broker connected) {
        if (sinceLook != null && !sinceLook.exceeds(BETWEEN_LOOKS)) {
            return;
        }
        sinceLook = new Stopwatch();
        Optional<Broker.Load> seen = connected.load();
        load = seen.orElse(new Broker.Load(0, 0));
        if (load.consumers() == 0 && !toldOfWaiting) {
            supervisor.notice(
                    seen.isEmpty()
                            ? "Waiting for the broker " + address + ", which does not answer."
                            : "Waiting for a worker. Start one on this database with: benares worker --broker "
                                    + address);
        }
        toldOfWaiting = load.consumers() == 0;
        // A --for runs out even if no worker ever comes.
        supervisor.timeForRound(Duration.ZERO);
        noteProgress();
    }

    private void noteProgress() {
        if (begun) {
            outsideTheStep(() -> {
                commit(elapsed -> store.database().inTransaction(() -> {
                    store.attempts().noteWorkers(id, load.consumers(), elapsed.get());
                    return store.runs().get(run.id());
                }));
                return publish();
            });
        }
    }

    /** The reader waits inside the step's transaction, which would keep a turn for as long. Another thread is outside it. */
    private <T> T outsideTheStep(Supplier<T> work) {

        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "benares-progress").start())
                .join();
    }

    /** The reader looks for a pause itself, so that it can wait for what is under way. */
    @Override
    boolean betweenRounds() {
        return true;
    }

    @Override
    Verdict verdict() {
        return items.verdict();
    }

    @Override
    void release() {
        if (broker != null) {
            broker.close();
        }
    }
}
