package dev.benares.runner.app;

import dev.benares.core.options.Durations;
import dev.benares.core.options.Numbers;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.runner.database.Location;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.settings.Settings;
import dev.benares.runner.store.RowRoom;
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

    public static final Option<Duration> LIMIT =
            Option.of("for", "DURATION", Durations::parse, "Pause after this long.");
    public static final Option<Integer> THREADS = Option.of("threads", "T", Numbers::parseInt, "Default: all cores.")
            .usually(Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS));
    private static final Option<Duration> CHECKPOINT = Option.of(
                    "checkpoint",
                    "DURATION",
                    Durations::parse,
                    "How often to commit, and so the most that a kill can cost. Default: 1s.")
            .usually("1s");
    static final Option<String> BROKER = Option.text(
            "broker", "URL", "Leave the work to 'benares worker' processes, over RabbitMQ: amqp://HOST:PORT.");

    public static final List<Option<?>> OPTIONS = List.of(LIMIT, THREADS, CHECKPOINT, BROKER);

    public WorkOptions {
        checkedThreads(threads);
    }

    static int checkedThreads(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw THREADS.refusal("Cannot work with " + threads + " threads. Choose from 1 to " + MAX_THREADS + ".");
        }
        return threads;
    }

    public Allowance allowance() {
        return Allowance.wholeMachine(threads, checkpoint);
    }

    /** Refuses rows that cannot fit the disk, unless the work is limited in time. */
    public void checkRoom(Location database, Planner planner) {
        if (limit == null) {
            RowRoom.check(database, planner.rows());
        }
    }

    /** With what is left of the limit once some of it has been used. */
    public WorkOptions after(Duration used) {
        return limit == null
                ? this
                : new WorkOptions(
                        threads, checkpoint, Collections.max(List.of(limit.minus(used), Duration.ofMillis(1))), broker);
    }

    public static WorkOptions of(Values values, Settings settings) {
        return new WorkOptions(
                // Unless it is told otherwise, a worker uses all of its own threads.
                values.has(BROKER) && !values.has(THREADS) ? MAX_THREADS : values.get(THREADS),
                values.get(CHECKPOINT),
                values.orNull(LIMIT),
                values.has(BROKER) ? BrokerAddress.of(values.get(BROKER), settings) : null);
    }
}
