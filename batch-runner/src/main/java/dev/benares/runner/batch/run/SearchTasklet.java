package dev.benares.runner.batch.run;

import dev.benares.runner.kind.Work;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** A search, or the check of a proof. That goes on by itself on a thread of its own, and each call commits how far it has come. */
final class SearchTasklet<I, O> implements Tasklet, StepExecutionListener {
    private final RunAttempt attempt;
    private final Work<I, O> search;
    private final RoundWriter<O> writer;
    private final Runnable before;

    SearchTasklet(RunAttempt attempt, Work<I, O> search, Runnable before) {
        this.attempt = attempt;
        this.search = search;
        this.writer = new RoundWriter<>(attempt, () -> search);
        this.before = before;
    }

    @Override
    public void beforeStep(StepExecution step) {
        before.run();
        search.begin();
    }

    @Override
    public RepeatStatus execute(StepContribution contribution, ChunkContext context) throws JobInterruptedException {
        writer.write(new Chunk<>(search.nextRound(attempt.roundTime()).stream()
                .map(search::process)
                .toList()));
        return RepeatStatus.continueIf(!search.nextRound(Duration.ZERO).isEmpty());
    }

    @Override
    public @Nullable ExitStatus afterStep(StepExecution step) {
        search.end();
        return null;
    }
}
