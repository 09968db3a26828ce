package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Scale;
import java.util.Optional;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** Has one large run done at each call, by a job of its own, for as long as the lane's assignments are of large runs. */
record LargeRunTasklet(Lane lane, Workplace workplace) implements Tasklet {
    @Override
    public RepeatStatus execute(StepContribution contribution, ChunkContext chunk) {
        // A job cannot be launched within a transaction.
        return lane.context().database().outsideTransaction(() -> {
            for (AllowedRun run : lane.runs()) {
                lane.assignment()
                        .outcomes()
                        .put(
                                run.run().id(),
                                workplace.largeRun(run, lane.assignment(), contribution.getStepExecution()));
            }
            lane.end();
            lane.report();
            return RepeatStatus.continueIf(lane.next().equals(Optional.of(Scale.LARGE)));
        });
    }
}
