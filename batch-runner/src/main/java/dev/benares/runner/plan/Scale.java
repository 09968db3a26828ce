package dev.benares.runner.plan;

import java.time.Duration;

/** How a run is done. */
public enum Scale {
    /** In memory, as an item of a chunk. */
    SMALL,
    /** By a job of its own, with checkpoints. */
    LARGE;

    /** A small run is given up as one after this long. */
    public static final Duration BRIEF_TRY = Duration.ofMillis(400);

    /** So many small runs share a commit, at most. */
    public static final int CHUNK = 64;
}
