package dev.benares.runner.batch;

import dev.benares.runner.kind.DivisibleWork;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Divisible work on this process's threads. They take items from one queue, which is kept a round ahead of the step, so that
 * none waits for another or for a commit. The step's processor only collects what they have done.
 */
public final class ThreadRounds<I, O> implements Rounds {
    private final AttemptJob job;
    private final DivisibleWork<I, O> work;
    private final ExecutorService pool;
    private final Deque<Future<@Nullable O>> begun = new ArrayDeque<>();
    private long read;
    private boolean pausing;

    public ThreadRounds(AttemptJob job, DivisibleWork<I, O> work) {
        this.job = job;
        this.work = work;
        this.pool = Executors.newFixedThreadPool(job.threads(), task -> {
            Thread thread = new Thread(task, "benares-solver");
            thread.setDaemon(true);
            return thread;
        });
    }

    @Override
    public BatchJobs.ChunkStep<Future<@Nullable O>, O> step() {
        work.begin();
        return new BatchJobs.ChunkStep<Future<@Nullable O>, O>(this::read, Future::get, job.writer(work));
    }

    private @Nullable Future<@Nullable O> read() {
        if (read++ % job.threads() == 0 && !pausing) {
            if (begun.isEmpty()) {
                begin(false);
            }
            if (begun.size() == job.threads() && work.mayRunAhead() && job.hasTimeForTwoRounds()) {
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
        return job.threads();
    }

    /** What is under way is committed before a pause. */
    @Override
    public boolean betweenRounds() {
        pausing |= !job.publish();
        return !pausing || !begun.isEmpty();
    }

    @Override
    public void close() {
        pool.shutdown();
        work.end();
    }
}
