package dev.benares.core.runs;

import dev.benares.core.moves.Words;

/** Where a run stands. An attempt ends in one of the last four. */
public enum RunStatus {
    QUEUED,
    RUNNING,
    PAUSED,
    /** Its process died. */
    INTERRUPTED,
    COMPLETED,
    FAILED;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
