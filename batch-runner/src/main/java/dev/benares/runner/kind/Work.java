package dev.benares.runner.kind;

import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Gain;
import dev.benares.runner.time.BusyClock;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An attempt's work, in rounds: items are read, each is processed by a thread, and their results are saved together.
 *
 * @param <I> an item
 * @param <O> its result
 */
public interface Work<I, O> {
    /**
     * What work runs under.
     *
     * @param memory the bytes that it may use outside the heap
     * @param cutShort turns true when an item should end with what it has
     * @param working the attempt's working time, for work that goes on between its items
     * @param upTo how much it need measure, if not all, as when an unfinished run is repaired
     * @param preparing takes the fraction done of any long preparation
     */
    record Setting(
            AttemptId attempt,
            int threads,
            long memory,
            BooleanSupplier cutShort,
            Clock clock,
            BusyClock working,
            @Nullable BigInteger upTo,
            DoubleConsumer preparing) {}

    /** Reads what is left to do. This is not working time. */
    default void begin() {}

    /** An item for each thread, each to take about so long. Only the last round may have fewer. */
    List<I> nextRound(Duration time);

    /** Whether the next round may be begun while the last is committed. */
    default boolean mayRunAhead() {
        return false;
    }

    /** Called by any thread, and touches no database. */
    O process(I item);

    /** Called within the round's transaction. */
    Gain save(List<O> results);

    /** Called once they are committed. */
    default void saved(List<O> results, Duration writing) {}

    /** Called when its step ends, however that does. */
    default void end() {}

    /** Called after the last round, before the run is judged. */
    default void finish() {}
}
