package dev.benares.runner.remote;

import dev.benares.core.moves.MismatchException;
import dev.benares.runner.batch.AttemptJob;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.Rounds;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Gaps;
import dev.benares.runner.kind.Span;
import dev.benares.runner.time.AwakeClock;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * An attempt whose items are done by workers. It cuts and sends them as replies make room, so a slow worker holds no
 * other up. Workers commit for themselves; a reply is only the news of it.
 */
public final class RemoteRounds implements Rounds {
    /** Far below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_ITEM = Duration.ofMinutes(2);

    private static final Duration SHORTEST_LEASE = Duration.ofSeconds(8);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    /** For each thread, the queue holds as many requests as fit in this time. */
    private static final Duration STOCK = Duration.ofMillis(16);

    private final AttemptJob job;
    private final DivisibleWork<?, ?> work;
    private final Supervisor supervisor;

    private final Broker broker;
    private final int briefInStock;
    private final RequestWriter writer;
    private final Outstanding<ChunkRequest<Messages.Errand>> outstanding;
    private final BlockingQueue<ChunkResponse> replies = new LinkedBlockingQueue<>();
    private final Gaps open = new Gaps();
    private Broker.Load load = new Broker.Load(0, 0);
    private @Nullable Stopwatch sinceLook;
    private boolean toldOfWaiting;
    private boolean begun;

    /** The {@code broker} outlasts the attempt, so that a new attempt can begin while that is away. */
    public RemoteRounds(
            AttemptJob job, DivisibleWork<?, ?> work, Supervisor supervisor, Broker broker, Duration checkpoint) {
        this.job = job;
        this.work = work;
        this.supervisor = supervisor;

        this.broker = broker;
        this.briefInStock = (int) (STOCK.toMillis() / Math.max(1, checkpoint.toMillis()));
        this.writer = new RequestWriter(this::send);
        this.outstanding = new Outstanding<>(
                SHORTEST_LEASE.plus(
                        Collections.min(List.of(checkpoint, LONGEST_ITEM)).multipliedBy(3)),
                AwakeClock::nanos);
    }

    @Override
    public BatchJobs.ChunkStep<List<Messages.Errand>, List<Messages.Errand>> step() {
        broker.awaitReplies(Messages.repliesOf(job.id()), replies::add);
        return new BatchJobs.ChunkStep<>(this::next, requests -> requests, writer);
    }

    /** Waits until there is something to send; null when all is done, or a pause is due. */
    private @Nullable List<Messages.Errand> next() throws InterruptedException {
        while (!job.mustCutShort()) {
            lookAround();
            takeReplies(0);
            boolean ending = supervisor.isOutOfTime();
            if (open.isEmpty() && writer.inFlight() == 0 && !ending) {
                open.addAll(outsideTheStep(work::open));
            }
            if (writer.inFlight() == 0 && (open.isEmpty() || ending)) {
                break;
            }
            if (load.consumers() > 0 && !broker.isBlocked() && !ending) {
                outstanding.overdue(load.waiting() == 0).ifPresent(this::send);
                List<Messages.Errand> requests = toFillTheQueue();
                if (!requests.isEmpty()) {
                    return requests;
                }
            }
            takeReplies(50);
        }
        noteProgress();
        return null;
    }

    /** One in hand for each thread, and a few in the queue so that none waits for the next. Brief ones are sent many at a time. */
    private List<Messages.Errand> toFillTheQueue() {
        int stock = load.consumers() * briefInStock;
        int room = load.consumers() + Math.max(1, load.consumers() / 4) + stock - writer.inFlight();
        List<Messages.Errand> requests = new ArrayList<>();
        while (room > stock / 2 && requests.size() < room && !open.isEmpty()) {
            BigInteger share = open.evenShare(load.consumers());
            Duration time = Collections.min(List.of(job.beginRound(), LONGEST_ITEM));
            requests.add(new Messages.Item(job.id(), open.take(gap -> work.cut(gap, time, share)), time));
        }
        return requests;
    }

    private void send(ChunkRequest<Messages.Errand> request) {
        begun = true;
        outstanding.add(request.getSequence(), request);
        broker.send(Broker.REQUESTS, request);
    }

    private static Span rangeOf(ChunkRequest<Messages.Errand> request) {
        return ((Messages.Item) request.getItems().getItems().get(0)).range();
    }

    private void takeReplies(long waitMillis) throws InterruptedException {
        for (ChunkResponse reply = replies.poll(waitMillis, TimeUnit.MILLISECONDS);
                reply != null;
                reply = replies.poll()) {
            Span range = outstanding
                    .answer(reply.getSequence())
                    .map(RemoteRounds::rangeOf)
                    .orElse(null);
            if (range != null) {
                ExitStatus result = writer.take(reply);
                switch (Messages.Outcome.valueOf(result.getExitCode())) {
                    case DONE -> work.observe(range, Duration.ofNanos(Long.parseLong(result.getExitDescription())));
                    case UNFINISHED, STALE -> takeBack(range);
                    case MISMATCH -> throw new MismatchException(result.getExitDescription());
                    case FAILED -> throw new DatabaseException(result.getExitDescription());
                }
            }
        }
    }

    private void takeBack(Span unfinished) {
        Set<Span> sent = outstanding.all().map(RemoteRounds::rangeOf).collect(Collectors.toSet());
        open.putFirst(outsideTheStep(() -> work.restOf(unfinished)).stream()
                .filter(span -> !sent.contains(span))
                .toList());
    }

    private void lookAround() {
        if (sinceLook != null && !sinceLook.exceeds(BETWEEN_LOOKS)) {
            return;
        }
        sinceLook = new Stopwatch();
        Optional<Broker.Load> seen = outsideTheStep(() -> {
            broker.follow();
            return broker.load(Broker.REQUESTS);
        });
        load = seen.orElse(new Broker.Load(0, 0));
        if (load.consumers() == 0 && !toldOfWaiting) {
            supervisor
                    .listener()
                    .notice(
                            seen.isEmpty()
                                    ? "Waiting for the broker " + broker.address() + ", which does not answer."
                                    : "Waiting for a worker. Start one on this database with: benares worker --broker "
                                            + broker.address());
        }
        toldOfWaiting = load.consumers() == 0;
        // A --for runs out even if no worker ever comes.
        supervisor.timeForRound(Duration.ZERO);
        noteProgress();
    }

    private void noteProgress() {
        if (begun) {
            outsideTheStep(() -> {
                job.store().attempts().noteWorkers(job.id(), load.consumers(), job.elapsed());
                job.committed();
                return job.publish();
            });
        }
    }

    /** The reader waits inside the step's transaction, which would keep a turn for as long. Another thread is outside it. */
    private <T> T outsideTheStep(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, runnable -> new Thread(runnable, "benares-progress").start())
                .join();
    }

    /** The reader looks for a pause itself, so that it can wait for what is under way. */
    @Override
    public boolean betweenRounds() {
        return true;
    }

    @Override
    public void close() {
        broker.stopListening(Messages.repliesOf(job.id()));
    }
}
