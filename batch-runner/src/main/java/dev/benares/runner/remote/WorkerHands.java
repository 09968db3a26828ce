package dev.benares.runner.remote;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.Hands;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.Visitor;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Hold;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * Workers, each on whole runs. A group of runs stays with the worker that first took one, which has their journal, for as long as that
 * lives. A request may be lost or come twice: a worker holds the run while it works, and its row says what is left.
 */
public final class WorkerHands implements Hands {
    /** Below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_VISIT = Duration.ofMinutes(20);

    /** A request is taken for lost if no worker has held any run of this command for so long. */
    private static final Duration SILENCE = Duration.ofSeconds(8);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final Broker broker;
    private final Store store;
    private final Supervisor supervisor;
    private final String replies = "replies." + UUID.randomUUID();
    private final RequestWriter writer = new RequestWriter(this::send);
    private final BlockingQueue<ChunkResponse> answers = new LinkedBlockingQueue<>();
    private final Map<Integer, Sent> sent = new HashMap<>();
    private final Map<Long, Object> groupOfRun = new HashMap<>();
    private final Map<Object, String> queueOfGroup = new HashMap<>();
    private final Map<String, Integer> threadsOfQueue = new HashMap<>();
    private int consumers;
    private @Nullable Stopwatch sinceLook;
    private Stopwatch sinceLife = new Stopwatch();
    private boolean listening;
    private boolean toldOfWaiting;

    private record Sent(long run, Object group, String queue) {}

    public WorkerHands(Broker broker, Store store, Supervisor supervisor) {
        this.broker = broker;
        this.store = store;
        this.supervisor = supervisor;
        writer.beforeStep(Messages.stepOf(0));
    }

    @Override
    public boolean hasRoomFor(Object group) {
        String queue = queueOfGroup.get(group);
        return sent.size() < consumers
                && (queue == null
                        || sent.values().stream()
                                        .filter(one -> one.queue().equals(queue))
                                        .count()
                                < threadsOfQueue.getOrDefault(queue, 1));
    }

    @Override
    public void start(long run, Object group, @Nullable Hold held, Terms terms) {
        Optional.ofNullable(held).ifPresent(Hold::close);
        if (!listening) {
            broker.awaitReplies(replies, answers::add);
            listening = true;
        }
        groupOfRun.put(run, group);
        sinceLife = new Stopwatch();
        try {
            writer.write(
                    Chunk.of(List.of(new Messages.Visit(replies, run, terms, supervisor.timeForRound(LONGEST_VISIT)))));
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private void send(ChunkRequest<Messages.Errand> request) {
        long run = ((Messages.Visit) request.getItems().getItems().get(0)).run();
        Object group = Objects.requireNonNull(groupOfRun.remove(run));
        String queue = queueOfGroup.getOrDefault(group, Broker.REQUESTS);
        sent.put(request.getSequence(), new Sent(run, group, queue));
        broker.send(queue, request);
    }

    @Override
    public Map<Long, Visitor.Outcome> await() {
        Map<Long, Visitor.Outcome> ended = new HashMap<>();
        if (sinceLook == null || sinceLook.exceeds(BETWEEN_LOOKS)) {
            sinceLook = new Stopwatch();
            try {
                lookAround(ended);
            } catch (RuntimeException e) {
                if (!Failures.isPassing(e)) {
                    throw e;
                }
            }
        }
        try {
            for (ChunkResponse reply = answers.poll(50, TimeUnit.MILLISECONDS); reply != null; reply = answers.poll()) {
                Sent visit = sent.remove(reply.getSequence());
                if (visit != null) {
                    ended.put(visit.run(), outcomeOf(visit, writer.take(reply)));
                }
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return ended;
    }

    private Visitor.Outcome outcomeOf(Sent visit, ExitStatus status) {
        if (Stream.of(Visitor.Outcome.values())
                .noneMatch(outcome -> outcome.name().equals(status.getExitCode()))) {
            throw new DatabaseException(status.getExitDescription());
        }
        String[] worker = status.getExitDescription().split(" ", 2);
        queueOfGroup.put(visit.group(), worker[1]);
        threadsOfQueue.put(worker[1], Integer.parseInt(worker[0]));
        sinceLife = new Stopwatch();
        return Visitor.Outcome.valueOf(status.getExitCode());
    }

    /** Counts the workers, forgets those that are gone, passes a pause on, and gives up the requests that nobody will answer. */
    private void lookAround(Map<Long, Visitor.Outcome> ended) {
        broker.follow();
        consumers = broker.isBlocked()
                ? 0
                : broker.load(Broker.REQUESTS).map(Broker.Load::consumers).orElse(0);
        if (consumers == 0 && !toldOfWaiting) {
            supervisor
                    .listener()
                    .notice("Waiting for a worker. Start one on this database with: benares worker --broker "
                            + broker.address());
        }
        toldOfWaiting = consumers == 0;
        // A --for runs out even if no worker ever comes.
        supervisor.timeForRound(Duration.ZERO);
        threadsOfQueue
                .keySet()
                .removeIf(queue ->
                        broker.load(queue).filter(load -> load.consumers() > 0).isEmpty());
        queueOfGroup.values().retainAll(threadsOfQueue.keySet());
        for (Map.Entry<Integer, Sent> entry : List.copyOf(sent.entrySet())) {
            Sent visit = entry.getValue();
            Run run = store.runs().get(visit.run());
            boolean gone = !visit.queue().equals(Broker.REQUESTS) && !threadsOfQueue.containsKey(visit.queue());
            if (run.workStatus() == RunStatus.RUNNING) {
                sinceLife = new Stopwatch();
                supervisor.listener().checkpointed(run);
                if (supervisor.isOver()) {
                    store.attempts().requestStop(run);
                }
            } else if (gone || sinceLife.exceeds(supervisor.isOver() ? SILENCE.dividedBy(8) : SILENCE)) {
                sent.remove(entry.getKey());
                ended.put(visit.run(), Visitor.Outcome.WORKED);
            }
        }
    }

    @Override
    public void close() {
        broker.stopListening(replies);
    }
}
