package dev.benares.jobs;

import dev.benares.moves.BadInputException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to work. None of this changes a result, and all of it may change between attempts.
 *
 * @param checkpoint about how much work a kill may cost
 * @param limit how long to work before pausing; null for no limit
 */
public record WorkOptions(
        int threads, Duration checkpoint, @Nullable Duration limit) {
    private static final int MAX_THREADS = 256;

    public WorkOptions {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException(
                    "Cannot work with " + threads + " threads. Choose from 1 to " + MAX_THREADS + ".");
        }
    }

    public static int allCores() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    }
}
