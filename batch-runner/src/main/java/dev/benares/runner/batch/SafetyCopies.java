package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.FileDatabase;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.dao.DataAccessException;

/** Decides when a file's last good copies are renewed, and what makes a copy good. */
public final class SafetyCopies {
    private static final Duration SMALL_WORK = Duration.ofSeconds(5);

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
        if (store.database() instanceof FileDatabase database && database.location() instanceof DatabaseFile file) {
            LastGood copies = new LastGood(file);
            try {
                Duration work = workSince(copies.time());
                // Of several small solves at once, the last makes the copy.
                boolean leftToNext = work.compareTo(SMALL_WORK) < 0 && database.isNewcomerWaiting();
                if (!leftToNext && copies.isWorthIt(hurried ? Duration.ZERO : work)) {
                    copies.keep(database, this::check);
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
            Set<RunPlan> unbegun = new HashSet<>();
            for (Run run : copied.runs().read("TRUE").sound()) {
                // Until it is begun, a run without parts is nothing but its plan.
                boolean seen =
                        run.status() == RunStatus.QUEUED && run.plan().parts() == null && !unbegun.add(run.plan());
                if (!seen
                        && !Verifying.run(kinds.of(run), copied, run).problems().isEmpty()) {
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
