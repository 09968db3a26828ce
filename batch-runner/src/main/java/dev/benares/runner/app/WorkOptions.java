package dev.benares.runner.app;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.remote.BrokerAddress;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to work. None of this changes a result, and all of it may change between attempts.
 *
 * @param checkpoint about how much work a kill may cost
 * @param limit how long to work before pausing; null for no limit
 * @param broker where workers are reached; null to work here
 */
public record WorkOptions(
        int threads,
        Duration checkpoint,
        @Nullable Duration limit,
        @Nullable BrokerAddress broker) {
    private static final int MAX_THREADS = 256;

    public WorkOptions {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException(
                    "Cannot work with " + threads + " threads. Choose from 1 to " + MAX_THREADS + ".");
        }
    }

    /** With what is left of the limit once some of it has been used. */
    public WorkOptions after(Duration used) {
        return limit == null
                ? this
                : new WorkOptions(
                        threads, checkpoint, Collections.max(List.of(limit.minus(used), Duration.ofMillis(1))), broker);
    }

    public static WorkOptions usual() {
        return new WorkOptions(allCores(), Duration.ofSeconds(1), null, null);
    }

    private static int allCores() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    }
}
