package dev.benares.core.status;

import dev.benares.core.moves.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One time that a schedule came due, or was taken up again after an interruption.
 *
 * @param workedBefore the working time of its runs when it first began
 */
public record Firing(
        long id,
        long schedule,
        Instant dueAt,
        @Nullable Instant startedAt,
        @Nullable Instant endedAt,
        Outcome outcome,
        String detail,
        List<Long> runs,
        Duration workedBefore) {

    /** What became of a firing. */
    public enum Outcome {
        WAITING,
        RUNNING,
        /** All its runs are completed. */
        COMPLETED,
        /** It found a difference from its user's own prediction, which is a result and no failure. */
        MISMATCH,
        /** It worked for its time, or was told to stop. */
        PAUSED,
        /** Its scheduler died or was stopped. */
        INTERRUPTED,
        SKIPPED,
        FAILED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
