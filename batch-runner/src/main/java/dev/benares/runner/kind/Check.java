package dev.benares.runner.kind;

/** What a run's kind makes of its stored work, whatever its user predicts. */
public enum Check {
    UNFINISHED,
    PASSED,
    /** It is complete, and a part of it is not as it should be, such as one board of many. */
    DISPUTED
}
