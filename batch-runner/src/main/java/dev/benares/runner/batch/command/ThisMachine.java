package dev.benares.runner.batch.command;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.run.RunJob;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Assignment;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;

/** Runs are done by the lane's own thread. Each of the {@code coldMethods} is warmed up before the first run that it is timed by. */
public record ThisMachine(WorkContext context, Set<String> coldMethods) implements Workplace {
    @Override
    public Places places() {
        return Places.THIS_MACHINE;
    }

    @Override
    public int lanesFor(Planner planner) {
        return Math.min(planner.size(), planner.mostThreads());
    }

    @Override
    public long memory() {
        return context.services().room().bytes();
    }

    @Override
    public ChunkOrientedStepBuilder<AllowedRun, ?> smallRuns(String name, Supplier<Assignment> assignment) {
        BiConsumer<Long, RunOutcome> outcomes =
                (run, outcome) -> assignment.get().outcomes().put(run, outcome);
        SmallRunProcessor processor = new SmallRunProcessor(context, outcomes);
        return context.jobs()
                .<AllowedRun, SmallRun>chunkStep(name, Scale.CHUNK)
                .processor(processor)
                .writer(new SmallRunWriter(context, outcomes))
                .listener(processor);
    }

    @Override
    public RunOutcome largeRun(AllowedRun allowed, Assignment assignment, StepExecution step) {
        RunPlan plan = allowed.run().plan();
        if (Run.isTelling(plan.length(), 0) && !plan.isComposed() && coldMethods.remove(plan.method())) {
            context.services()
                    .kinds()
                    .as(OneSolution.class, allowed.run())
                    .ifPresent(kind ->
                            kind.warmUp(allowed.run(), context.services().pause()::isRequested));
        }
        return new RunJob(context).run(allowed);
    }
}
