package dev.benares.runner.batch;

import dev.benares.runner.database.Hold;
import dev.benares.runner.threads.Daemons;
import dev.benares.runner.threads.Poll;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads of this process, each on a run of its own. */
public final class ThreadHands implements Hands {
    private final Visitor visitor;
    private final Supervisor supervisor;
    private final int threads;
    private final ExecutorService pool;
    private final CompletionService<Map<Long, Visitor.Outcome>> visits;
    private int busy;

    public ThreadHands(Visitor visitor, Supervisor supervisor, int threads) {
        this.visitor = visitor;
        this.supervisor = supervisor;
        this.threads = threads;
        this.pool = Executors.newFixedThreadPool(threads, Daemons.named("benares-series"));
        this.visits = new ExecutorCompletionService<>(pool);
    }

    @Override
    public boolean hasRoomFor(Object group) {
        return busy < threads;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // await() takes the future from the completion service.
    public void start(long run, Object group, @Nullable Hold held, Terms terms) {
        busy++;
        visits.submit(() ->
                Map.of(run, visitor.visit(run, held, terms.with(threads, false, terms.brief()), supervisor, null)));
    }

    @Override
    public Map<Long, Visitor.Outcome> await() {
        try {
            Future<Map<Long, Visitor.Outcome>> ended = visits.poll(50, TimeUnit.MILLISECONDS);
            busy -= ended == null ? 0 : 1;
            return ended == null ? Map.of() : ended.get();
        } catch (InterruptedException | ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    /** After a failure, the others are paused first. */
    @Override
    public void close() {
        if (busy > 0) {
            supervisor.stop();
        }
        pool.shutdown();
        Poll.until(pool::isTerminated, Duration.ofMillis(1));
    }
}
