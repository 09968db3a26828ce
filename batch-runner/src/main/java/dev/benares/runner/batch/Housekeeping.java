package dev.benares.runner.batch;

import dev.benares.runner.kind.CacheFiles;
import java.util.function.BooleanSupplier;

/** Keeps a database small through months of work. Each step is whole or nothing, so a kill may fall anywhere in it. */
public record Housekeeping(Services services) {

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
