package dev.benares.runner.batch.run;

import dev.benares.core.runs.Run;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.Work;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.logging.LogFactory;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.flow.Flow;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.step.tasklet.TaskletStep;

/** Does one attempt at a large run that this process holds: its search, its count and its proof, as far as it has and needs them. */
public record RunJob(WorkContext context) {
    /** The steps that count a run: on this process's threads, or by workers. */
    public interface Counting extends AutoCloseable {
        Flow flow(String name);

        /** Called once its steps have ended, however they did. It may be called again. */
        @Override
        default void close() {}
    }

    public RunOutcome run(AllowedRun allowed) {
        return run(allowed, Rounds::of);
    }

    public RunOutcome run(AllowedRun allowed, Function<RunAttempt, Counting> where) {
        if (allowed.allowance()
                .isSpentBy(allowed.run(), context.services().room().bytes())) {
            // A manager cannot tell, since it does not know its workers' memory.
            return RunOutcome.ENDED;
        }
        RunAttempt attempt = new RunAttempt(context, allowed);
        Counting counting = where.apply(attempt);
        AttemptListener listener = new AttemptListener(attempt, counting);
        Optional<Throwable> failure = Optional.empty();
        try {
            List<Flow> flows = flowsOf(attempt, counting);
            if (!flows.isEmpty()) {
                failure =
                        BatchJobs.failureOf(launch(context.jobs().job("run", flows, listener), attempt.id(), listener));
            }
        } catch (JobExecutionException | RuntimeException e) {
            failure = Optional.of(e);
        }
        // The listener has done this already, unless there was no job or Spring Batch itself has failed.
        return listener.endAttempt(failure);
    }

    private List<Flow> flowsOf(RunAttempt attempt, Counting counting) {
        Store store = context.store();
        Run run = attempt.read();
        Optional<OneSolution> kind = context.services().kinds().as(OneSolution.class, run);
        List<Flow> flows = new ArrayList<>();
        kind.flatMap(one -> one.search(store, run, attempt.setting()))
                .ifPresent(search -> flows.add(searchFlow("search", attempt, search, () -> {})));
        if (!run.isCompleted()) {
            flows.add(counting.flow(run.plan().kind().name()));
        }
        kind.filter(one -> attempt.allowance().aim() == Allowance.Aim.PROOF)
                .flatMap(one -> one.proof(store, run, attempt.setting()))
                .ifPresent(proof -> flows.add(searchFlow("proof", attempt, proof, () -> {
                    counting.close();
                    attempt.work().finish();
                    new AttemptEnd(attempt).keepCount();
                })));
        return flows;
    }

    private Flow searchFlow(String name, RunAttempt attempt, Work<?, ?> search, Runnable before) {
        TaskletStep step = context.jobs().taskletStep(name, new SearchTasklet<>(attempt, search, before));
        step.setInterruptionPolicy(new CheckpointListener(attempt));
        return BatchJobs.flowOf(step);
    }

    /** Where Spring Batch cannot restart the run's instance, as after UNKNOWN, a new one takes over. So nothing in its tables blocks a resume. */
    private JobExecution launch(Job job, AttemptId attempt, AttemptListener listener) throws JobExecutionException {
        Optional<Long> last = context.store().jobHistory().lastExecutionOf(attempt.run());
        try {
            if (last.isPresent()) {
                return context.jobs().restart(job, last.get());
            }
        } catch (JobExecutionException | RuntimeException e) {
            if (listener.hasBegun()) {
                throw e;
            }
            LogFactory.getLog(RunJob.class).info("Cannot restart execution " + last.get(), e);
        }
        JobParametersBuilder parameters = new JobParametersBuilder().addLong("run", attempt.run());
        parameters.addLong("firstAttempt", (long) attempt.number());
        return context.jobs().start(job, parameters.toJobParameters());
    }
}
