package dev.benares.runner.batch.command;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.services.Failures;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.builder.FlowBuilder;
import org.springframework.batch.core.job.flow.Flow;
import org.springframework.batch.core.job.flow.JobExecutionDecider;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.step.Step;

/**
 * The job of one command or firing. After the step {@code plan}, each thread has a lane of its own:
 *
 * <pre>
 * decider --SMALL--> small-runs (reader, processor, writer) --> decider
 *         --LARGE--> large-runs (tasklet)                   --> decider
 *         --DONE
 * </pre>
 */
public final class CommandJob {
    private final WorkContext context;
    private final Workplace workplace;
    private final Heading heading;

    /**
     * What the job is listed as.
     *
     * @param planned is given the stored runs, in the transaction that has planned them
     */
    public record Heading(String command, String line, Consumer<List<Run>> planned) {}

    /**
     * How it has ended.
     *
     * @param runs as they stand now
     * @param skipped whether it has left any run to another process
     */
    public record Result(RunStatus status, List<Run> runs, Set<SeriesKey> series, boolean skipped) {}

    public CommandJob(WorkContext context, Workplace workplace, Heading heading) {
        this.context = context;
        this.workplace = workplace;
        this.heading = heading;
    }

    /** Works until all is done or a pause is due. A job that loses its database server is followed by another, once that is back. */
    public Result run(Planner first) {
        Supplier<Planner> next = () -> first;
        while (true) {
            try {
                Planner planner = next.get();
                try (PlanTasklet plan = new PlanTasklet(context, planner, workplace.memory(), heading)) {
                    next = () -> plan.isMade() ? after(planner, plan) : planner;
                    return execute(plan, Math.max(1, workplace.lanesFor(planner)));
                }
            } catch (RuntimeException e) {
                if (!Failures.isPassing(e)) {
                    throw e;
                }
            }
        }
    }

    private Planner after(Planner planner, PlanTasklet lost) {
        context.supervisor().heedStopOf(lost.job());
        return planner.after(lost.plan(), context.store());
    }

    private Result execute(PlanTasklet plan, int lanes) {
        Runnable laneEnded = () -> {
            if (!plan.plan().isFinished() && !context.supervisor().isOver()) {
                context.supervisor().noteFailure();
            }
            plan.plan().wake();
        };
        Lock idle = new ReentrantLock();
        List<Flow> flows = IntStream.rangeClosed(1, lanes)
                .mapToObj(number -> laneFlow(number, new Lane(context, workplace, plan), idle))
                .toList();
        CommandListener listener = new CommandListener(context, plan);
        Flow planning = BatchJobs.flowOf(context.jobs().taskletStep("plan", plan));
        Job job = context.jobs()
                .job(heading.command(), List.of(planning, BatchJobs.sideBySide(flows, laneEnded)), listener);
        JobParametersBuilder parameters = new JobParametersBuilder()
                .addString("request", UUID.randomUUID().toString());
        try {
            return listener.end(context.jobs().start(job, parameters.toJobParameters()));
        } catch (JobExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    private Flow laneFlow(int number, Lane lane, Lock idle) {
        JobExecutionDecider decider = new NextStepDecider(lane, idle);
        SmallRunListener listener = new SmallRunListener(lane);
        Step small = workplace
                .smallRuns("small-runs-" + number, lane::assignment)
                .reader(new SmallRunReader(lane))
                .interruptionPolicy(listener)
                .listener(listener)
                .build();
        Step large = context.jobs().taskletStep("large-runs-" + number, new LargeRunTasklet(lane, workplace));
        FlowBuilder<Flow> flow = new FlowBuilder<>("lane-" + number);
        flow.start(decider).on(NextStepDecider.DONE).end();
        Map.of(Scale.SMALL, small, Scale.LARGE, large).forEach((scale, step) -> {
            flow.from(decider).on(scale.name()).to(step);
            flow.from(step).on("COMPLETED").to(decider);
            flow.from(step).on("*").fail();
        });
        return flow.build();
    }
}
