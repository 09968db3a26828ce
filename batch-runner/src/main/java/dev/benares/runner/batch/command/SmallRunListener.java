package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import org.springframework.batch.core.listener.ChunkListener;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.StepInterruptionPolicy;
import org.springframework.batch.infrastructure.item.Chunk;

/** Ends a lane's assignment within its chunk's transaction, and reports it once that is committed. */
record SmallRunListener(Lane lane) implements ChunkListener<AllowedRun, Object>, StepInterruptionPolicy {
    @Override
    public void afterChunk(Chunk<Object> written) {
        lane.end();
    }

    /** It never interrupts, since the reader ends the step at a pause. It is the one call that Spring Batch makes between two transactions. */
    @Override
    public void checkInterrupted(StepExecution step) {
        lane.report();
    }
}
