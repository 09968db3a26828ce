package dev.benares.runner.batch.run;

import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Work;
import dev.benares.runner.threads.Daemons;
import dev.benares.runner.threads.Poll;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.batch.core.job.flow.Flow;
import org.springframework.batch.core.step.Step;
import org.springframework.core.task.support.TaskExecutorAdapter;

/**
 * Counts a run on this process's threads. A round has an item for each thread, and is one chunk of a step. Two copies of the step share the
 * threads: while one commits, or waits for its slowest item, the other's round keeps them busy.
 */
final class Rounds<I, O> implements RunJob.Counting {
    private final RunAttempt attempt;
    private final Supplier<Work<I, O>> work;
    private final RunKind.Sharing sharing;
    private final int size;
    private final ExecutorService threads;
    private boolean begun;
    private int underWay;

    private Rounds(RunAttempt attempt, Supplier<Work<I, O>> work) {
        this.attempt = attempt;
        this.work = work;
        this.sharing = attempt.kind().sharing(attempt.plan());
        this.size = sharing == RunKind.Sharing.MACHINES ? attempt.setting().threads() : 1;
        this.threads = Executors.newFixedThreadPool(size, Daemons.named("benares-solver"));
    }

    @SuppressWarnings("unchecked") // The steps only hand a work's items and results back to it.
    static RunJob.Counting of(RunAttempt attempt) {
        return new Rounds<>(attempt, () -> (Work<Object, Object>) attempt.work());
    }

    @Override
    public Flow flow(String name) {
        RoundWriter<O> writer = new RoundWriter<>(attempt, work::get);
        Stream<String> names = sharing == RunKind.Sharing.NONE ? Stream.of(name) : Stream.of(name + "-1", name + "-2");
        return BatchJobs.sideBySide(
                names.map(step -> BatchJobs.flowOf(step(step, writer))).toList(), () -> {});
    }

    private Step step(String name, RoundWriter<O> writer) {
        CheckpointListener checkpoints = new CheckpointListener(attempt);
        return attempt.context()
                .jobs()
                .<I, O>chunkStep(name, size)
                .reader(new RoundReader<>(this))
                .processor(new RoundProcessor<>(attempt, work))
                .writer(writer)
                .taskExecutor(new TaskExecutorAdapter(threads))
                .interruptionPolicy(checkpoints)
                .listener(checkpoints)
                .build();
    }

    int size() {
        return size;
    }

    /** Finds what no chunk row covers, once for both steps. */
    synchronized void begin() {
        if (!begun) {
            begun = true;
            work.get().begin();
        }
    }

    /** Empty when all is handed out, or a pause is due. Near the end of its time, a round waits for the one before. */
    synchronized List<I> next() throws InterruptedException {
        while (underWay > 0 && !(work.get().mayRunAhead() && attempt.hasTimeForTwoRounds())) {
            wait();
        }
        boolean over = attempt.mustCutShort() || attempt.context().supervisor().isOver();
        List<I> round = over ? List.of() : work.get().nextRound(attempt.roundTime());
        underWay += round.isEmpty() ? 0 : 1;
        return round;
    }

    synchronized void endRound() {
        underWay--;
        notifyAll();
    }

    /** What is still under way after a failure may use memory that the work's end frees. */
    @Override
    public void close() {
        threads.shutdown();
        Poll.until(threads::isTerminated, Duration.ofMillis(1));
        if (begun) {
            begun = false;
            work.get().end();
        }
    }
}
