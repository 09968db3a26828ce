package dev.benares.runner.batch;

import dev.benares.runner.kind.DivisibleWork;

import dev.benares.runner.kind.Work;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Each round has an item for each of this process's threads. */
public final class LocalRounds<I, O> implements Rounds {
    private final AttemptJob job;
    private final Work<I, O> work;
    private final Deque<I> round = new ArrayDeque<>();
    private final int threads;
    private long read;

    public LocalRounds(AttemptJob job, Work<I, O> work) {
        this(job, work, work instanceof DivisibleWork ? job.threads() : 1);
    }

    LocalRounds(AttemptJob job, Work<I, O> work, int threads) {
        this.threads = threads;
        this.job = job;
        this.work = work;
    }

    @Override
    public BatchJobs.ChunkStep<I, O> step() {
        work.begin();
        RoundWriter<O> writer = new RoundWriter<>(job.store(), work, job.id(), null, job::elapsed);
        return new BatchJobs.ChunkStep<I, O>(this::read, work::process, results -> {
            if (!results.isEmpty()) {
                writer.write(results);
                job.committed();
            }
        });
    }

    private @Nullable I read() {
        if (read++ % threads == 0) {
            round.addAll(work.nextRound(job.beginRound()));
        }
        return round.poll();
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public void close() {
        work.end();
    }

    @Override
    public boolean betweenRounds() {
        return job.publish();
    }
}
