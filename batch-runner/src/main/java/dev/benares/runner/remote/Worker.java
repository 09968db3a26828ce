package dev.benares.runner.remote;

import dev.benares.core.moves.MismatchException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.RoundWriter;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInstance;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.item.ChunkProcessor;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkProcessorChunkRequestHandler;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/** Does the requests of any run on its database: Spring Batch Integration's chunk handler runs a local thread's processor and writer. */
public final class Worker {
    /** So long an attempt is taken to be alive. If it is not, the commit finds out. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private final Services services;
    private final String name;
    private final int threads;
    private final Map<Thread, Handler<?, ?>> handlers = new ConcurrentHashMap<>();
    private final AtomicLong served = new AtomicLong();

    public Worker(Services services, String name, int threads) {
        this.threads = threads;
        this.services = services;
        this.name = name;
    }

    public long served() {
        return served.get();
    }

    /** Until the pause, keeps the worker on the queues of its database. It waits while the database's server is away. */
    public void keepQueues(Broker broker) {
        while (!services.pause().isRequested()) {
            try {
                broker.follow();
                broker.load();
            } catch (RuntimeException e) {
                LogFactory.getLog(Worker.class).info("The next look tries again", e);
            }
            LockSupport.parkNanos(Duration.ofSeconds(2).toNanos());
        }
    }

    /** As {@link Broker#serve} asks. */
    public Optional<Messages.Reply> serve(Messages.Request request) {
        try {
            Handler<?, ?> kept = handlers.get(Thread.currentThread());
            if (kept != null
                    && kept.writer.attempt().equals(new AttemptId(request.run(), request.attempt()))
                    && !kept.sinceLook.exceeds(BETWEEN_LOOKS)) {
                return Optional.of(kept.serve(request));
            }
            // A run that only seems dead, as while its manager wins back its lease, is fenced by the commit.
            return services
                    .store()
                    .runs()
                    .where("id = ? AND attempts = ? AND status = 'running'", request.run(), request.attempt())
                    .stream()
                    .findFirst()
                    .map(run -> handlerOf(run).serve(request));
        } catch (IllegalArgumentException e) {
            throw e;
        } catch (RuntimeException e) {
            // What its writer took for saved has been rolled back.
            handlers.remove(Thread.currentThread());
            if (e instanceof Broker.GiveBack
                    || Failures.isPassing(e)
                    || Failures.telling(e) instanceof DatabaseLostException) {
                throw new Broker.GiveBack();
            }
            Messages.Outcome outcome = Failures.telling(e) instanceof MismatchException
                    ? Messages.Outcome.MISMATCH
                    : Messages.Outcome.FAILED;
            return Optional.of(new Messages.Reply(
                    request.range(), outcome, Duration.ZERO, Failures.describe(e) + " (on worker " + name + ")"));
        }
    }

    /** A thread keeps its handler from one request of an attempt to the next. */
    private Handler<?, ?> handlerOf(Run run) {
        AttemptId attempt = new AttemptId(run.id(), run.effort().attempts());
        return handlers.compute(Thread.currentThread(), (thread, kept) -> {
            if (kept != null && kept.writer.attempt().equals(attempt)) {
                kept.sinceLook = new Stopwatch();
                return kept;
            }
            Work.Setting setting = new Work.Setting(
                    attempt, threads, services.pause()::isRequested, services.clock(), null, fraction -> {});
            if (services.kindOf(run).work(services.store(), run, setting) instanceof DivisibleWork<?, ?> work) {
                return new Handler<>(work, attempt, run.plan().store() == StoreMode.ROWS);
            }
            throw new IllegalArgumentException("run " + run.id() + " cannot be divided");
        });
    }

    /** Turns a request into a chunk for Spring's handler, and its response into a reply. */
    private final class Handler<I, O> implements ChunkProcessor<I> {
        private final ChunkProcessorChunkRequestHandler<I> chunks = new ChunkProcessorChunkRequestHandler<>();
        private final DivisibleWork<I, O> work;
        private final RoundWriter<O> writer;
        private final boolean writingIsWork;
        private Duration elapsed = Duration.ZERO;
        private boolean finished;
        private Stopwatch sinceLook = new Stopwatch();

        /** The handler's response keeps only the text of a failure. */
        private @Nullable RuntimeException failure;

        Handler(DivisibleWork<I, O> work, AttemptId attempt, boolean writingIsWork) {
            this.work = work;
            this.writer = new RoundWriter<>(services.store(), work, attempt, name, () -> Duration.ZERO);
            this.writingIsWork = writingIsWork;
            chunks.setChunkProcessor(this);
        }

        Messages.Reply serve(Messages.Request request) {
            Optional<I> item = work.itemOf(request.range(), request.time());
            if (item.isEmpty()) {
                return new Messages.Reply(request.range(), Messages.Outcome.DONE, Duration.ZERO, "");
            }
            StepExecution step = new StepExecution(
                    0,
                    "chunks",
                    new JobExecution(request.attempt(), new JobInstance(request.run(), "solve"), new JobParameters()));
            ChunkResponse response;
            try {
                response = chunks.handle(
                        new ChunkRequest<>(0, Chunk.of(item.get()), request.run(), step.createStepContribution()));
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
            if (!response.isSuccessful()) {
                throw Objects.requireNonNullElseGet(
                        failure, () -> new DatabaseException(String.valueOf(response.getMessage())));
            }
            services.database().sync();
            served.incrementAndGet();
            return new Messages.Reply(
                    request.range(), finished ? Messages.Outcome.DONE : Messages.Outcome.UNFINISHED, elapsed, "");
        }

        @Override
        public void process(Chunk<I> chunk, StepContribution contribution) {
            try {
                Stopwatch watch = new Stopwatch();
                I item = chunk.getItems().get(0);
                O result = work.process(item);
                elapsed = watch.elapsed();
                finished = work.finishes(item, result);
                // Only the run's owner cuts spans, so one that a stop cut short goes back whole.
                if (!finished && services.pause().isRequested()) {
                    throw new Broker.GiveBack();
                }
                writer.write(Chunk.of(result));
                elapsed = writingIsWork ? watch.elapsed() : elapsed;
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
        }
    }
}
