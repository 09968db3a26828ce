package dev.benares.runner.time;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The end of a {@code --for}, counted from the first work. */
public final class Deadline {
    /** Ranges are sized to end on time. One that is a little late may finish, rather than leave a gap. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final @Nullable Duration limit;
    private final LongSupplier nanos;
    private volatile @Nullable Long start;

    public Deadline(@Nullable Duration limit, LongSupplier nanos) {
        this.limit = limit;
        this.nanos = nanos;
    }

    public void startIfNew() {
        if (start == null) {
            start = nanos.getAsLong();
        }
    }

    /** The time that is left, but no more than {@code most}. */
    public Duration left(Duration most) {
        Long since = start;
        return limit == null
                ? most
                : Collections.min(List.of(most, since == null ? limit : limit.minusNanos(nanos.getAsLong() - since)));
    }

    public boolean isEndless() {
        return limit == null;
    }

    public boolean hasPassed() {
        return left(GRACE).isNegative();
    }

    public boolean isOverdue() {
        return left(GRACE).plus(GRACE).isNegative();
    }
}
