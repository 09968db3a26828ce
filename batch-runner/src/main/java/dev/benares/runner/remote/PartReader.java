package dev.benares.runner.remote;

import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.run.RunAttempt;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Gaps;
import dev.benares.runner.kind.Span;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.flow.Flow;
import org.springframework.batch.infrastructure.item.ItemReader;

/**
 * Cuts a run into parts for workers, one whenever an answer has made room, so that a slow worker holds no other up. Workers commit for
 * themselves, and an answer is only the news of it.
 */
final class PartReader implements ItemReader<Messages.Part> {
    /** Far below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_PART = Duration.ofMinutes(2);

    private static final Duration BETWEEN_NOTES = Duration.ofMillis(500);

    /** For each thread, the queue holds as many requests as fit in this time. */
    private static final Duration STOCK = Duration.ofMillis(16);

    private final RunAttempt attempt;
    private final Workers workers;
    private final RequestWriter writer;
    private final Gaps open = new Gaps();
    private final Set<Span> sent = new HashSet<>();

    /** Null until the first part is sent. */
    private @Nullable Stopwatch sinceNote;

    PartReader(RunAttempt attempt, Workers workers) {
        this.attempt = attempt;
        this.workers = workers;
        this.writer = new RequestWriter(workers, Broker.REQUESTS, this::partTime);
    }

    /** Its step. The processor is on the workers. */
    Flow flow(String name) {
        return BatchJobs.flowOf(attempt.context()
                .jobs()
                .<Messages.Item, Messages.Item>chunkStep(name, 1)
                .reader(this)
                .writer(writer)
                .build());
    }

    private DivisibleWork<?, ?> work() {
        return (DivisibleWork<?, ?>) attempt.work();
    }

    private Duration partTime() {
        return Collections.min(List.of(attempt.roundTime(), LONGEST_PART));
    }

    /** Waits until there is room for a part. Null when all is done, or a pause is due. */
    @Override
    public Messages.@Nullable Part read() {
        return attempt.context().database().outsideTransaction(this::next).orElse(null);
    }

    private Optional<Messages.Part> next() {
        for (Duration wait = Duration.ZERO; !attempt.mustCutShort(); wait = Duration.ofMillis(50)) {
            writer.takeAnswers(wait, this::answered);
            int threads = workers.look();
            if (sinceNote != null && sinceNote.exceeds(BETWEEN_NOTES)) {
                noteProgress(threads);
            }
            boolean ending = attempt.context().supervisor().isOver();
            if (open.isEmpty() && writer.inFlight() == 0 && !ending) {
                open.addAll(work().open());
            }
            if (writer.inFlight() == 0 && (open.isEmpty() || ending)) {
                break;
            } else if (!ending && !open.isEmpty() && writer.inFlight() < roomFor(threads)) {
                if (sinceNote == null) {
                    attempt.clock().start();
                    sinceNote = new Stopwatch();
                }
                BigInteger share = open.evenShare(threads);
                Span span = open.take(gap -> work().cut(gap, partTime(), share));
                sent.add(span);
                return Optional.of(new Messages.Part(attempt.id(), span));
            }
        }
        if (sinceNote != null) {
            attempt.clock().stop();
            noteProgress(workers.look());
        }
        return Optional.empty();
    }

    /** One in hand for each thread, and a few in the queue so that none waits for the next. */
    private long roomFor(int threads) {
        return (threads + 3L) / 4
                + threads
                        * (1
                                + STOCK.toMillis()
                                        / Math.max(
                                                1,
                                                attempt.allowance().checkpoint().toMillis()));
    }

    private void answered(List<Messages.Item> items, Optional<Messages.Done> done) {
        Span span = ((Messages.Part) items.get(0)).span();
        sent.remove(span);
        if (done.isPresent() && done.get().outcomes().containsValue(RunOutcome.ENDED)) {
            work().observe(span, done.get().took());
        } else {
            open.putFirst(work().restOf(span).stream()
                    .filter(rest -> !sent.contains(rest))
                    .toList());
        }
    }

    private void noteProgress(int threads) {
        sinceNote = new Stopwatch();
        attempt.context()
                .store()
                .attempts()
                .noteWorkers(attempt.id(), threads, attempt.clock().elapsed());
        attempt.noteCommit();
        attempt.publish();
    }
}
