package dev.benares.runner.batch.command;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.plan.Plan;
import dev.benares.runner.services.Failures;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.listener.JobExecutionListener;

/** Ends a job in Benares's own tables, with its notice. The execution's status follows that of its runs. */
final class CommandListener implements JobExecutionListener {
    private final WorkContext context;
    private final PlanTasklet planned;
    private CommandJob.@Nullable Result result;

    CommandListener(WorkContext context, PlanTasklet planned) {
        this.context = context;
        this.planned = planned;
    }

    @Override
    public void afterJob(JobExecution execution) {
        if (BatchJobs.failureOf(execution).isEmpty()) {
            BatchJobs.setStatus(execution, end(execution).status());
        }
    }

    /** Throws what the execution has failed with, which Spring Batch only keeps. Does nothing once it has succeeded. */
    CommandJob.Result end(JobExecution execution) {
        if (result == null) {
            BatchJobs.failureOf(execution).ifPresent(this::rethrow);
            Plan plan = planned.plan();
            List<Run> runs = context.store()
                    .runs()
                    .withIds(plan.runs().stream().map(Run::id).toList());
            boolean failed = plan.hasFailures()
                    || context.supervisor().isDiskFull()
                    || runs.stream().anyMatch(run -> run.damage() == null && run.isBad() && !run.isFinding());
            RunStatus status = failed ? RunStatus.FAILED : plan.isFinished() ? RunStatus.COMPLETED : RunStatus.PAUSED;
            context.store()
                    .jobs()
                    .end(
                            planned.job(),
                            status,
                            runs.stream().filter(Run::isFinding).count());
            context.database().sync();
            result = new CommandJob.Result(
                    status, runs, plan.series(), !plan.skipped().isEmpty());
        }
        return result;
    }

    private void rethrow(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        } else if (planned.isMade() && FileErrors.isFullDisk(Failures.telling(failure))) {
            context.supervisor().haltForDisk(Failures.describe(failure));
            return;
        } else if (planned.isMade() && !Failures.isPassing(failure)) {
            context.store().jobs().end(planned.job(), RunStatus.FAILED, 0);
        }
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
