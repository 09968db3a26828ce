package dev.benares.runner.batch.run;

import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.plan.RunOutcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.listener.JobExecutionListener;

/** Ties an attempt to its job execution, and ends the attempt with it. The execution's status then follows the run's. */
final class AttemptListener implements JobExecutionListener {
    private final RunAttempt attempt;
    private final RunJob.Counting counting;
    private boolean begun;
    private @Nullable RunOutcome outcome;

    AttemptListener(RunAttempt attempt, RunJob.Counting counting) {
        this.attempt = attempt;
        this.counting = counting;
    }

    @Override
    public void beforeJob(JobExecution execution) {
        begun = true;
        attempt.context().store().jobHistory().link(attempt.id(), execution.getId());
    }

    boolean hasBegun() {
        return begun;
    }

    @Override
    public void afterJob(JobExecution execution) {
        endAttempt(BatchJobs.failureOf(execution));
        BatchJobs.setStatus(execution, attempt.read().workStatus());
    }

    /** Does nothing once it has succeeded. */
    RunOutcome endAttempt(Optional<Throwable> failure) {
        if (outcome == null) {
            outcome = end(failure);
        }
        return outcome;
    }

    private RunOutcome end(Optional<Throwable> failure) {
        AttemptEnd end = new AttemptEnd(attempt);
        try {
            counting.close();
            if (failure.isEmpty()) {
                attempt.work().finish();
                return end.conclude();
            }
        } catch (RuntimeException e) {
            return end.fail(failure.orElse(e));
        }
        return end.fail(failure.get());
    }
}
