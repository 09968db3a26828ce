package dev.benares.runner.time;

import java.time.Duration;

/** Time since it was made, on the monotonic clock, without the time for which this process was suspended. */
public final class Stopwatch {
    private final long start = AwakeClock.nanos();

    public Duration elapsed() {
        return Duration.ofNanos(AwakeClock.nanos() - start);
    }

    public boolean exceeds(Duration duration) {
        return elapsed().compareTo(duration) > 0;
    }
}
