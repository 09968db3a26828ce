package dev.benares.core.runs;

import dev.benares.core.moves.Words;

/** Where a run stands. An attempt ends in any but the first two. */
public enum RunStatus {
    QUEUED,
    RUNNING,
    PAUSED,
    /** Its process died. */
    INTERRUPTED,
    COMPLETED,
    FAILED,
    /** It has used up its time or its memory. That is a result, and a larger budget takes it up again. */
    OVER_BUDGET;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
