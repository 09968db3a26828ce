package dev.benares.runner.services;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.status.Event;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;

/** Decides when a file's last good copies are renewed, and makes it known when they cannot be. */
public record SafetyCopies(Services services) {
    private static final Duration SMALL_WORK = Duration.ofSeconds(5);
    private static final String TOPIC = "copies";

    /** Makes a copy if the work since the last one is worth it. A copy that fails never stops the work. */
    public void renew(boolean hurried, Consumer<String> notices) {
        if (services.database() instanceof FileDatabase database && database.location() instanceof DatabaseFile file) {
            LastGood copies = new LastGood(file);
            Duration work = workSince(copies.time());
            // Of several small solves at once, the last makes the copy.
            boolean leftToNext = work.compareTo(SMALL_WORK) < 0 && database.isNewcomerWaiting();
            if (!leftToNext
                    && copies.isWorthIt(
                            hurried ? Duration.ZERO : work,
                            services.store().runs().count(),
                            services.clock().instant())) {
                keep(database, copies, notices);
            }
        }
    }

    private void keep(FileDatabase database, LastGood copies, Consumer<String> notices) {
        Store store = services.store();
        try {
            SortedMap<Long, String> damage = copies.keep(database, store.runs().count(), services.copyCheck());
            damage.forEach(store.lifecycle()::setDamage);
            RunsCheck.describe(damage).forEach(notices);
            store.troubles().clear(TOPIC);
        } catch (IOException | UncheckedIOException | DatabaseException | BadInputException e) {
            String what =
                    "The last good copies of " + database.location() + " were not renewed: " + FileErrors.reason(e);
            notices.accept(what);
            store.troubles().raise(TOPIC, Event.Kind.FAILED, null, what, "Mend the cause. The next solve renews them.");
        }
    }

    /** An attempt that began before then counts for no more than the time since. */
    private Duration workSince(Instant then) {
        Duration worked = services.store().attempts().workingTimeSince(then);
        return Collections.min(List.of(
                worked, Duration.between(then, services.clock().instant()).abs()));
    }
}
