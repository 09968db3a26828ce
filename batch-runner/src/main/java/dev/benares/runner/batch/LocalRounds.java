package dev.benares.runner.batch;

import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Work;

/** Work that is not divided: each round is one item, done by the step's own thread. */
public record LocalRounds<I, O>(AttemptJob job, Work<I, O> work) implements Rounds {
    /** The rounds that suit some work in this process. */
    public static Rounds of(AttemptJob job, Work<?, ?> work) {
        if (work instanceof DivisibleWork<?, ?>) {
            return new ThreadRounds<>(job, work, job.threads());
        }
        return work.mayRunAhead() ? new ThreadRounds<>(job, work, 1) : new LocalRounds<>(job, work);
    }

    @Override
    public BatchJobs.ChunkStep<I, O> step() {
        work.begin();
        return new BatchJobs.ChunkStep<I, O>(
                () -> work.nextRound(job.beginRound()).stream().findFirst().orElse(null),
                work::process,
                job.writer(work));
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
