package dev.benares.runner.database;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Waits in short naps, and says why once it has taken long enough for a user to wonder. */
public final class Waiting {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final AtomicLong NAPPED = new AtomicLong();

    private final long since = System.nanoTime();
    private final Consumer<String> notices;
    private boolean told;

    public Waiting(Consumer<String> notices) {
        this.notices = notices;
    }

    public void nap(Duration length, String reason) {
        if (!told && exceeds(PATIENCE)) {
            told = true;
            notices.accept(reason);
        }
        NAPPED.addAndGet(length.toNanos());
        LockSupport.parkNanos(length.toNanos());
    }

    /** How long this process has spent so far in waiting for a database that it could not have. */
    public static Duration inAll() {
        return Duration.ofNanos(NAPPED.get());
    }

    public boolean exceeds(Duration duration) {
        return System.nanoTime() - since > duration.toNanos();
    }
}
