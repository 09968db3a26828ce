package dev.benares.runner.batch;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a run is worked on.
 *
 * @param threads for a run that works alone
 * @param budget its working time over all its attempts; null for no limit
 * @param budgeted whether a run that outgrows its memory is over its budget. Otherwise that is a problem.
 * @param prove whether to go on to its proof, where that is asked for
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

    public Terms with(int otherThreads, boolean otherAlone, boolean otherBrief) {
        return new Terms(otherThreads, checkpoint, budget, budgeted, prove, otherAlone, otherBrief);
    }

    public Terms withoutProof() {
        return new Terms(threads, checkpoint, budget, budgeted, false, alone, brief);
    }
}
