package dev.benares.runner.remote;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.RoundWriter;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.logging.LogFactory;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkProcessorChunkRequestHandler;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * Does the requests of any run on its database. Spring Batch Integration's handler turns each into a response, by the
 * processor and the writer that a local thread runs.
 */
public final class Worker {
    /** For so long an attempt is taken to be alive without looking. If it is not, the commit finds out. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private final Services services;
    private final String name;
    private final int threads;
    private final ChunkProcessorChunkRequestHandler<Messages.Errand> handler =
            new ChunkProcessorChunkRequestHandler<>();
    private final Map<Thread, AttemptWork<?, ?>> works = new ConcurrentHashMap<>();
    private final WorkerVisits visits;
    private final AtomicLong served = new AtomicLong();

    public Worker(Services services, String name, int threads) {
        this.threads = threads;
        this.services = services;
        this.name = name;
        this.visits = new WorkerVisits(services, name, threads);
        handler.setChunkProcessor(this::process);
    }

    /** Serves until the pause, and returns how many requests it did. */
    public long serve(Broker broker, Runnable ready) {
        broker.serve(visits.queue(), threads, this::respond);
        broker.serve(Broker.REQUESTS, threads, this::respond);
        Poll.inBackground(
                "benares-queues", Duration.ofSeconds(2), services.pause()::isRequested, () -> keepQueues(broker));
        ready.run();
        Poll.until(
                () -> {
                    services.database().throwIfLost();
                    return services.pause().isRequested();
                },
                Duration.ofMillis(50));
        visits.close();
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

    private Optional<ChunkResponse> respond(ChunkRequest<Messages.Errand> request) {
        ChunkResponse response;
        try {
            response = handler.handle(request);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        ExitStatus status = response.getStepContribution().getExitStatus();
        if (!response.isSuccessful()) {
            throw new Broker.GiveBack();
        } else if (status.getExitCode().equals(ExitStatus.NOOP.getExitCode())) {
            throw new IllegalArgumentException(status.getExitDescription());
        }
        return Optional.of(response).filter(unused -> !status.getExitCode().equals(Messages.Outcome.STALE.name()));
    }

    /** It throws only where another worker should try. An item that no run has contributes {@code NOOP}. */
    private void process(Chunk<Messages.Errand> chunk, StepContribution contribution) {
        try {
            if (chunk.getItems().get(0) instanceof Messages.Visit visit) {
                contribution.setExitStatus(visits.visit(visit));
                served.incrementAndGet();
            } else if (chunk.getItems().get(0) instanceof Messages.Item item) {
                contribution.setExitStatus(workOf(item.attempt())
                        .map(work -> work.process(item, contribution))
                        .orElse(status(Messages.Outcome.STALE, "")));
            }
        } catch (IllegalArgumentException e) {
            contribution.setExitStatus(ExitStatus.NOOP.addExitDescription(String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            // The commit was rolled back, so the work's memory of what it has saved is wrong.
            works.remove(Thread.currentThread());
            if (e instanceof Broker.GiveBack
                    || Failures.isPassing(e)
                    || Failures.telling(e) instanceof DatabaseLostException) {
                throw e;
            }
            contribution.setExitStatus(status(
                    Failures.telling(e) instanceof MismatchException
                            ? Messages.Outcome.MISMATCH
                            : Messages.Outcome.FAILED,
                    Failures.describe(e) + " (on worker " + name + ")"));
        }
    }

    private static ExitStatus status(Messages.Outcome outcome, Object description) {
        return new ExitStatus(outcome.name(), description.toString());
    }

    /** A thread keeps its work from one request of an attempt to the next. Empty if the attempt is over. */
    private Optional<AttemptWork<?, ?>> workOf(AttemptId attempt) {
        Optional<AttemptWork<?, ?>> kept = Optional.<AttemptWork<?, ?>>ofNullable(works.get(Thread.currentThread()))
                .filter(work -> work.writer.attempt().equals(attempt));
        if (kept.isPresent() && !kept.get().sinceLook.exceeds(BETWEEN_LOOKS)) {
            return kept;
        }
        return services.store().runs().ofLiveAttempt(attempt).map(run -> {
            AttemptWork<?, ?> work = kept.orElseGet(() -> newWork(run, attempt));
            work.sinceLook = new Stopwatch();
            works.put(Thread.currentThread(), work);
            return work;
        });
    }

    private AttemptWork<?, ?> newWork(Run run, AttemptId attempt) {
        Work.Setting setting = new Work.Setting(
                attempt,
                threads,
                services.room().bytes(),
                services.pause()::isRequested,
                services.clock(),
                null,
                fraction -> {});
        if (services.kindOf(run).work(services.store(), run, setting) instanceof DivisibleWork<?, ?> work) {
            return new AttemptWork<>(work, attempt, run.plan().store() == StoreMode.ROWS);
        }
        throw new IllegalArgumentException("run " + run.id() + " cannot be divided");
    }

    /** One thread's work on one attempt. */
    private final class AttemptWork<I, O> {
        private final DivisibleWork<I, O> work;
        private final RoundWriter<O> writer;
        private final boolean writingIsWork;
        private Stopwatch sinceLook = new Stopwatch();

        AttemptWork(DivisibleWork<I, O> work, AttemptId attempt, boolean writingIsWork) {
            this.work = work;
            this.writer = new RoundWriter<>(services.store(), work, attempt, name, () -> Duration.ZERO);
            this.writingIsWork = writingIsWork;
        }

        ExitStatus process(Messages.Item asked, StepContribution contribution) {
            I item = work.itemOf(asked.range(), asked.time()).orElse(null);
            if (item == null) {
                return status(Messages.Outcome.DONE, 0);
            }
            Stopwatch watch = new Stopwatch();
            O result = work.process(item);
            Duration computing = watch.elapsed();
            boolean finished = work.finishes(item, result);
            // Only the manager cuts spans, so one that a stop cut short goes back whole.
            if (!finished && services.pause().isRequested()) {
                throw new Broker.GiveBack();
            }
            writer.write(Chunk.of(result));
            Duration elapsed = writingIsWork ? watch.elapsed() : computing;
            services.database().sync();
            contribution.incrementWriteCount(1);
            served.incrementAndGet();
            return status(finished ? Messages.Outcome.DONE : Messages.Outcome.UNFINISHED, elapsed.toNanos());
        }
    }
}
