package dev.benares.runner.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Adds up the time during which at least one thread is busy. Time in which all of them wait, as for the database, is left out. */
public final class BusyClock {
    private int busy;

    /** Read by every solving thread between blocks, and so without a lock. */
    private volatile Reading reading = new Reading(Duration.ZERO, null);

    private record Reading(Duration before, @Nullable Stopwatch since) {}

    public synchronized void start() {
        if (busy++ == 0) {
            reading = new Reading(reading.before(), new Stopwatch());
        }
    }

    public synchronized void stop() {
        if (--busy == 0) {
            reading = new Reading(elapsed(), null);
        }
    }

    /** Adds the time of work that was done before this clock was made. */
    public synchronized void add(Duration earlier) {
        reading = new Reading(reading.before().plus(earlier), reading.since());
    }

    public Duration elapsed() {
        Reading now = reading;
        return now.since() == null
                ? now.before()
                : now.before().plus(now.since().elapsed());
    }
}
