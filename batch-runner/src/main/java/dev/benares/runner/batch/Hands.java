package dev.benares.runner.batch;

import dev.benares.runner.database.Hold;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Those who work on whole runs for a command: its own threads, or workers. Belongs to the thread that deals the runs. */
public interface Hands extends AutoCloseable {
    /** Whether one is free for a run of this group. The runs of a group share a journal. */
    boolean hasRoomFor(Object group);

    /** {@code held} is the command's hold on the run, if it has one. */
    void start(long run, Object group, @Nullable Hold held, Terms terms);

    /** Waits a moment for visits to end, and gives the outcomes by run. */
    Map<Long, Visitor.Outcome> await();

    @Override
    void close();
}
