package dev.benares.jobs;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The end of a {@code --for}, counted from the first work, on a clock that cannot jump. */
final class Deadline {
    /** Ranges are sized to end on time. One that is a little late may finish, rather than leave a gap. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final @Nullable Duration limit;
    private volatile @Nullable Stopwatch running;

    Deadline(@Nullable Duration limit) {
        this.limit = limit;
    }

    void startIfNew() {
        if (running == null) {
            running = new Stopwatch();
        }
    }

    /** The time that is left, but no more than {@code most}. */
    Duration left(Duration most) {
        Stopwatch watch = running;
        if (limit == null) {
            return most;
        }
        Duration left = watch == null ? limit : limit.minus(watch.elapsed());
        return left.compareTo(most) < 0 ? left : most;
    }

    boolean hasPassed() {
        return left(GRACE).isNegative();
    }

    boolean isOverdue() {
        return left(GRACE).plus(GRACE).isNegative();
    }
}
