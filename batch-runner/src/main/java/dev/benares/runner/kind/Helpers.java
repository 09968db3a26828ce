package dev.benares.runner.kind;

import dev.benares.core.search.breadth.ThreadTeam;
import dev.benares.runner.threads.Daemons;
import dev.benares.runner.time.WorkTimer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** A team of the calling thread and a few more, whose processor time it adds up. */
public final class Helpers implements ThreadTeam, AutoCloseable {
    private final int others;
    private final ExecutorService pool = Executors.newCachedThreadPool(Daemons.named("benares-helper"));
    private final AtomicLong cpuNanos = new AtomicLong();

    public Helpers(int threads) {
        this.others = threads - 1;
    }

    @Override
    public void together(Runnable job) {
        CompletableFuture<?>[] helping = IntStream.range(0, others)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> {
                            WorkTimer timer = new WorkTimer();
                            job.run();
                            cpuNanos.addAndGet(timer.cpu().toNanos());
                        },
                        pool))
                .toArray(CompletableFuture<?>[]::new);
        try {
            job.run();
        } finally {
            // None may outlive the memory that it works on.
            CompletableFuture.allOf(helping).exceptionally(failure -> null).join();
        }
        try {
            CompletableFuture.allOf(helping).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** That of the other threads, since it was last asked for. */
    public Duration takeCpu() {
        return Duration.ofNanos(cpuNanos.getAndSet(0));
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
