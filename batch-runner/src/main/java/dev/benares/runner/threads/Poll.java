package dev.benares.runner.threads;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Waiting by looking again and again. It never interrupts and is never interrupted, which would close the database file. */
public final class Poll {
    private Poll() {}

    public static void until(BooleanSupplier done, Duration interval) {
        until(done, interval, null);
    }

    /** Returns false if the {@code limit}, where there is one, passed first. */
    public static boolean until(BooleanSupplier done, Duration interval, @Nullable Duration limit) {
        for (long start = System.nanoTime(); !done.getAsBoolean(); LockSupport.parkNanos(interval.toNanos())) {
            if (limit != null && Duration.ofNanos(System.nanoTime() - start).compareTo(limit) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Does some work at intervals, on a thread that never keeps the process alive. */
    public static void inBackground(String name, Duration interval, BooleanSupplier done, Runnable work) {
        Daemons.start(name, () -> {
            for (LockSupport.parkNanos(interval.toNanos());
                    !done.getAsBoolean();
                    LockSupport.parkNanos(interval.toNanos())) {
                work.run();
            }
        });
    }
}
