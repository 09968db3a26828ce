package dev.benares.runner.batch;

import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;

/** Hears of work as it goes. Several threads may call it. It is never called within a turn on the database, so it may block. */
public interface WorkListener {
    /** The run, with nothing in it that is not committed and on the disk. */
    default void checkpointed(Run run) {}

    /** Pattern tables are being built, and this fraction is done. Called from a solving thread. */
    default void buildingTables(double fraction) {}

    /** So many runs of a job of several are done and on the disk, and so many are left. */
    default void advanced(int done, int left) {}

    /** The last event of a run that has failed, or differs from its prediction. */
    default void wentWrong(Event event) {}

    default void jobEnded() {}

    void notice(String message);
}
