package dev.benares.store;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;

import static java.util.Objects.requireNonNull;

import dev.benares.database.Database;
import dev.benares.database.DatabaseException;
import dev.benares.database.DatabaseFile;
import dev.benares.database.FileErrors;
import dev.benares.database.LastGood;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.dao.DataAccessException;

/** Decides when a file's last good copies are renewed, and what makes a copy good. */
public final class SafetyCopies {
    private final Store store;
    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final Clock clock;

    public SafetyCopies(Store store, Function<PuzzleSpec, Puzzle> puzzles, Clock clock) {
        this.store = store;
        this.puzzles = puzzles;
        this.clock = clock;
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
            Store copied = Store.of(copy, clock);
            copy.readSmallTables();
            copied.runs().damaged().stream().findFirst().ifPresent(damaged -> {
                throw damaged;
            });
            for (Run run : copied.runs().all()) {
                if (!Verification.of(copied, run, puzzles).problems().isEmpty()) {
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
