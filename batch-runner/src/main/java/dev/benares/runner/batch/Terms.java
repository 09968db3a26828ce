package dev.benares.runner.batch;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a run is worked on.
 *
 * @param threads for a run that works alone
 * @param budget its working time over all its attempts; null for no limit
 * @param budgeted whether a run that outgrows its memory is over its budget. Otherwise that is a problem.
 * @param prove whether to prove it, even if it was queued or completed without that
 * @param alone whether it has all the threads and memory of its process, or else one thread's share
 * @param brief whether it is worth trying to do it in memory and in one transaction
 */
public record Terms(
        int threads,
        Duration checkpoint,
        @Nullable Duration budget,
        boolean budgeted,
        boolean prove,
        boolean alone,
        boolean brief) {
    /** For a run that is the only one, and has no budget. */
    public static Terms plain(int threads, Duration checkpoint) {
        return new Terms(threads, checkpoint, null, false, false, true, false);
    }

    public Terms with(int otherThreads, boolean otherAlone, boolean otherBrief) {
        return new Terms(otherThreads, checkpoint, budget, budgeted, prove, otherAlone, otherBrief);
    }
}
