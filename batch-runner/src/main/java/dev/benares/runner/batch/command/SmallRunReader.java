package dev.benares.runner.batch.command;

import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Scale;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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
        if (read++ % Scale.CHUNK == 0) {
            // A query within the chunk's transaction would keep the database from everyone until the chunk is
            // committed.
            runs.addAll(lane.context().database().outsideTransaction(this::nextAssignment));
        }
        return runs.poll();
    }

    private List<AllowedRun> nextAssignment() {
        while (lane.next().equals(Optional.of(Scale.SMALL))) {
            List<AllowedRun> begun = lane.begin();
            if (!begun.isEmpty()) {
                return begun;
            }
            lane.end();
        }
        return List.of();
    }
}
