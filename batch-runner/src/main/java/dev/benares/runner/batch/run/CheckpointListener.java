package dev.benares.runner.batch.run;

import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.StepInterruptionPolicy;

/** Between a step's commits it makes the last one known, and pauses the step if that is due. Spring Batch's own stop would race the step. */
record CheckpointListener(RunAttempt attempt) implements StepInterruptionPolicy, StepExecutionListener {
    @Override
    public void checkInterrupted(StepExecution step) throws JobInterruptedException {
        if (!attempt.publish()) {
            step.setTerminateOnly();
            throw new JobInterruptedException("Paused");
        }
    }

    /** A step that fails ends the one beside it. */
    @Override
    public @Nullable ExitStatus afterStep(StepExecution step) {
        if (step.getStatus().isUnsuccessful()) {
            attempt.cutShort();
        }
        return null;
    }
}
