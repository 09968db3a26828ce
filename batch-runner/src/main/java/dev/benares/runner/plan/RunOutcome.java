package dev.benares.runner.plan;

/** What came of a run's assignment, beyond what its own row says. */
public enum RunOutcome {
    /** All that its allowance lets be done is done, or it has failed. */
    ENDED,
    /** It was paused, lost or not tried, and can have another assignment as it is. */
    UNFINISHED,
    /** It has outlasted its brief try, and needs a job of its own. */
    TOO_LARGE,
    /** It needs all of its machine's memory. */
    CROWDED,
    /** Another process has it. */
    BUSY,
    /** It cannot go on until someone makes room. */
    HALTED
}
