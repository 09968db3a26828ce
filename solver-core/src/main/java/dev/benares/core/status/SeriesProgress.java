package dev.benares.core.status;

import dev.benares.core.moves.Words;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has come with one series.
 *
 * @param series the digest of its key
 * @param reached the largest size that is counted
 * @param unqueued the runs that the job wants of it, and has not queued yet
 */
public record SeriesProgress(
        String series,
        @Nullable String name,
        String label,
        Stage stage,
        @Nullable Integer reached,
        int unqueued) {
    /** Whether the job is at work on it, and if it has ended, why. */
    public enum Stage {
        WORKING,
        WAITING,
        ENDED_BY_TIME,
        ENDED_BY_MEMORY,
        ENDED_BY_A_FAILURE,
        ENDED_AT_ITS_LAST_SIZE;

        public String text() {
            return toString().replace('-', ' ');
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
