package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.report.runs.Run;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.store.Columns;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.dao.DataAccessException;

/** Decides when a file's last good copies are renewed, and what makes a copy good. */
public final class SafetyCopies {
    private final Store store;
    private final RunKinds kinds;
    private final Clock clock;

    public SafetyCopies(Services services) {
        this.store = services.store();
        this.kinds = services.kinds();
        this.clock = services.clock();
    }

    /** Makes a copy if the work since the last one is worth it. A copy that fails never stops the work. */
    public void renew(boolean hurried, Consumer<String> notices) {
        if (store.database().location() instanceof DatabaseFile file) {
            LastGood copies = new LastGood(file);
            try {
                if (copies.isWorthIt(hurried ? Duration.ZERO : workSince(copies.time()))) {
                    copies.keep(store.database(), this::check);
                }
            } catch (IOException | UncheckedIOException | DatabaseException | BadInputException e) {
                notices.accept("The last good copies of " + file + " were not renewed: " + FileErrors.reason(e));
            }
        }
    }

    /** An attempt that began before then counts for no more than the time since. */
    private Duration workSince(Instant then) {
        Duration worked = Duration.ofNanos(requireNonNull(store.database()
                .jdbc()
                .queryForObject(
                        "SELECT COALESCE(SUM(nanos), 0) FROM attempt WHERE seen_at > ?",
                        Long.class,
                        Columns.timestamp(then))));
        return Collections.min(
                List.of(worked, Duration.between(then, clock.instant()).abs()));
    }

    /** Throws {@link DatabaseException} unless every run of a copy passes {@code verify}. */
    public void check(Database copy) {
        try {
            Store copied = Store.of(copy, kinds, clock);
            copy.readSmallTables();
            for (Run run : copied.runs().read("TRUE").sound()) {
                if (!Verifying.run(kinds.of(run), copied, run).problems().isEmpty()) {
                    throw new DatabaseException("Run " + run.id() + " is damaged. Mend it with 'benares verify "
                            + run.id() + " --repair'.");
                }
            }
        } catch (DamagedRunException | MismatchException | BadInputException e) {
            throw new DatabaseException(String.valueOf(e.getMessage()), e);
        } catch (DataAccessException e) {
            throw new DatabaseException(
                    "The file is damaged (" + FileErrors.rootReason(e) + "). Use 'benares restore --last-good'.", e);
        }
    }
}
