package dev.benares.runner.batch;

import dev.benares.runner.kind.Work;
import dev.benares.runner.threads.Daemons;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Work on this process's threads. They take items from one queue, which is kept a round ahead of the step, so that
 * none waits for another or for a commit. The step's processor only collects what they have done.
 */
final class ThreadRounds<I, O> implements Rounds {
    private final AttemptJob job;
    private final Work<I, O> work;
    private final int threads;
    private final ExecutorService pool;
    private final Deque<Future<@Nullable O>> begun = new ArrayDeque<>();
    private long read;
    private boolean pausing;

    ThreadRounds(AttemptJob job, Work<I, O> work, int threads) {
        this.threads = threads;
        this.job = job;
        this.work = work;
        this.pool = Executors.newFixedThreadPool(threads, Daemons.named("benares-solver"));
    }

    @Override
    public BatchJobs.ChunkStep<Future<@Nullable O>, O> step() {
        work.begin();
        return new BatchJobs.ChunkStep<Future<@Nullable O>, O>(this::read, Future::get, job.writer(work));
    }

    private @Nullable Future<@Nullable O> read() {
        if (read++ % threads == 0 && !pausing) {
            if (begun.isEmpty()) {
                begin(false);
            }
            if (begun.size() == threads && work.mayRunAhead() && job.hasTimeForTwoRounds()) {
                begin(true);
            }
        }
        return begun.poll();
    }

    private void begin(boolean ahead) {
        for (I item : work.nextRound(job.beginRound())) {
            begun.add(pool.<@Nullable O>submit(() -> ahead && job.mustCutShort() ? null : work.process(item)));
        }
    }

    @Override
    public int threads() {
        return threads;
    }

    /** What is under way is committed before a pause. */
    @Override
    public boolean betweenRounds() {
        pausing |= !job.publish();
        return !pausing || !begun.isEmpty();
    }

    @Override
    public void close() {
        if (!begun.isEmpty()) {
            // After a failure. What is under way may use memory that the work's end frees.
            job.cutShort();
        }
        pool.shutdown();
        try {
            pool.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        work.end();
    }
}
