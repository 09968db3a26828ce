package dev.benares.runner.batch;

import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;

/** Hears of work as it goes. Several threads may call it. It is never called within a turn on the database, so it may block. */
public interface WorkListener {
    /** The run, with nothing in it that is not committed and on the disk. */
    void checkpointed(Run run);

    /** Pattern tables are being built, and this fraction is done. Called from a solving thread. */
    default void buildingTables(double fraction) {}

    /** So many runs of several have ended. */
    default void dealt(int ended) {}

    /** How an attempt ended. */
    void ended(Event event);

    void notice(String message);
}
