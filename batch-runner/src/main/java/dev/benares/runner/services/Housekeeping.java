package dev.benares.runner.services;

import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Keeps a database small, and its copies fresh, through months of work. Each step is whole or nothing, so a kill may fall anywhere in it. */
public final class Housekeeping {
    private static final Duration BETWEEN_COPIES = Duration.ofHours(1);
    private static final Duration BETWEEN_TIDYINGS = Duration.ofMinutes(1);

    private final Services services;
    private final Consumer<String> notices;
    private Instant lastCopy;
    private Stopwatch sinceTidying = new Stopwatch();

    /** A command that is over by the first time tidies at its end. */
    private Duration nextTidying = Duration.ofSeconds(1);

    public Housekeeping(Services services, Consumer<String> notices) {
        this.services = services;
        this.notices = notices;
        this.lastCopy = services.clock().instant();
    }

    public synchronized void tidyIfDue(BooleanSupplier mayGoOn) {
        if (sinceTidying.exceeds(nextTidying)) {
            tidy(false, mayGoOn);
            sinceTidying = new Stopwatch();
            nextTidying = BETWEEN_TIDYINGS;
        }
        if (Duration.between(lastCopy, services.clock().instant()).abs().compareTo(BETWEEN_COPIES) > 0) {
            new SafetyCopies(services).renew(false, notices);
            lastCopy = services.clock().instant();
        }
    }

    public void tidyUp(BooleanSupplier unhurried) {
        if (unhurried.getAsBoolean()) {
            tidy(true, unhurried);
        }
        new SafetyCopies(services).renew(!unhurried.getAsBoolean(), notices);
    }

    /** A {@code thorough} one also does what takes longer in a large database. */
    public void tidy(boolean thorough, BooleanSupplier mayGoOn) {
        services.kinds()
                .ofOneSolution()
                .forEach(kind -> kind.tidy(services.store(), services.clock(), thorough, mayGoOn));
        services.store().events().prune();
        services.store().jobHistory().prune();
        if (thorough) {
            CacheFiles.prune(services.room());
        }
        if (mayGoOn.getAsBoolean()) {
            services.database().compactIfMostlyDead(!thorough);
        }
    }
}
