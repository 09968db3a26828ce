package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Turn;
import dev.benares.runner.plan.TurnOutcome;
import java.util.function.Supplier;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;

/** Where a job's runs are done: on this machine, or by workers. Any lane may use it. */
public interface Workplace {
    /** Call it outside any transaction. */
    Places places();

    /** What a search may use there; or, where that is not known, more than any has. */
    long memory();

    /** The step of small runs, with its processor and its writer. They note what comes of each run in the lane's turn. */
    ChunkOrientedStepBuilder<AllowedRun, ?> smallRuns(String name, Supplier<Turn> turn);

    TurnOutcome largeRun(AllowedRun run, Turn turn, StepExecution step);
}
