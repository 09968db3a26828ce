package dev.benares.database;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Waits in short naps, and says why once it has taken long enough for a user to wonder. */
final class Waiting {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final long since = System.nanoTime();
    private final Consumer<String> notices;
    private boolean told;

    Waiting(Consumer<String> notices) {
        this.notices = notices;
    }

    void nap(Duration length, String reason) {
        if (!told && exceeds(PATIENCE)) {
            told = true;
            notices.accept(reason);
        }
        LockSupport.parkNanos(length.toNanos());
    }

    boolean exceeds(Duration duration) {
        return System.nanoTime() - since > duration.toNanos();
    }
}
