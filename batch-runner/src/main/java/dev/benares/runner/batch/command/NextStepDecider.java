package dev.benares.runner.batch.command;

import dev.benares.runner.plan.Scale;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.flow.FlowExecutionStatus;
import org.springframework.batch.core.job.flow.JobExecutionDecider;
import org.springframework.batch.core.step.StepExecution;

/** Sends a lane to the step that its next assignment needs, and waits while there is none. {@code idle} lets one lane at a time look. */
record NextStepDecider(Lane lane, Lock idle) implements JobExecutionDecider {
    static final String DONE = "DONE";

    /** For what wakes nobody: a new worker, or a run that another process lets go. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    @Override
    public FlowExecutionStatus decide(JobExecution job, @Nullable StepExecution last) {
        lane.report();
        return new FlowExecutionStatus(
                lane.next().or(this::await).map(Scale::name).orElse(DONE));
    }

    private Optional<Scale> await() {
        idle.lock();
        try {
            while (lane.next().isEmpty() && !isOver()) {
                lane.plan().await(BETWEEN_LOOKS, this::isOver);
            }
            return lane.next();
        } finally {
            idle.unlock();
        }
    }

    private boolean isOver() {
        return lane.plan().isFinished() || lane.context().supervisor().isOver();
    }
}
