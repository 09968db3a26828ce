package dev.benares.jobs;

import java.time.Duration;

/** Time since it was made, on the monotonic clock: setting the system's clock changes nothing here. */
public final class Stopwatch {
    private final long start = System.nanoTime();

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public boolean exceeds(Duration duration) {
        return elapsed().compareTo(duration) > 0;
    }
}
