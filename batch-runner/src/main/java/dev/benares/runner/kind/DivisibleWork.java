package dev.benares.runner.kind;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Work that a manager can cut into spans of numbered units, and that a worker can turn back into items. */
public interface DivisibleWork<I, O> extends Work<I, O> {
    /** What is not done yet, by the store. */
    List<Span> open();

    /** From the head of a gap, to take about so long, and no more than an even share of what is left. */
    Span cut(Span gap, Duration time, BigInteger evenShare);

    /** What is left of a span that came back unfinished, first things first. */
    default List<Span> restOf(Span span) {
        return List.of(span);
    }

    @Override
    default boolean mayRunAhead() {
        return true;
    }

    /** Notes how long one thread took over a span. */
    default void observe(Span span, Duration elapsed) {}

    /**
     * Empty if it is done already.
     *
     * @throws IllegalArgumentException if the run has no such span
     */
    Optional<I> itemOf(Span span, Duration time);

    /** Whether nothing is left of the item that this came of. */
    boolean finishes(I item, O result);
}
