package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Scale;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStreamReader;

/** Reads the small runs of an assignment, which are one chunk. The step ends at an assignment that does not fill its chunk, or is of a large run. */
final class SmallRunReader implements ItemStreamReader<AllowedRun> {
    private final Lane lane;
    private final Deque<AllowedRun> runs = new ArrayDeque<>();
    private int read;

    SmallRunReader(Lane lane) {
        this.lane = lane;
    }

    @Override
    public void open(ExecutionContext context) {
        read = 0;
    }

    @Override
    public @Nullable AllowedRun read() {
        // A query within the chunk's transaction would keep the database from everyone until the chunk is committed.
        if (read++ % Scale.CHUNK == 0
                && lane.context().database().outsideTransaction(lane::next).equals(Optional.of(Scale.SMALL))) {
            runs.addAll(lane.runs());
        }
        return runs.poll();
    }
}
