package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Assignment;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.plan.RunOutcome;
import java.util.function.Supplier;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;

/** Where a job's runs are done: on this machine, or by workers. Any lane may use it. */
public interface Workplace {
    /** Call it outside any transaction. */
    Places places();

    /** How many lanes a job needs to keep it busy. */
    int lanesFor(Planner planner);

    /** What a search may use there; or, where that is not known, more than any has. */
    long memory();

    /** The step of small runs, with its processor and its writer. They note what comes of each run in the lane's assignment. */
    ChunkOrientedStepBuilder<AllowedRun, ?> smallRuns(String name, Supplier<Assignment> assignment);

    RunOutcome largeRun(AllowedRun run, Assignment assignment, StepExecution step);
}
