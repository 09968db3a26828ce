package dev.benares.runner.store;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.Words;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Verdict;
import dev.benares.runner.database.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The one place where a run's status changes. Each change writes its event in the same transaction. */
public final class Lifecycle {
    private static final int EVENTS_KEPT = 10_000;

    private final Database database;
    private final JdbcTemplate jdbc;
    private final Clock clock;

    Lifecycle(Database database, Clock clock) {
        this.database = database;
        this.jdbc = database.jdbc();
        this.clock = clock;
    }

    /** An attempt that was running ends with the change. */
    void change(long run, Transition transition, Verdict verdict, @Nullable String failure) {
        database.inRun(run, () -> {
            String status =
                    String.valueOf(jdbc.queryForObject("SELECT status FROM run WHERE id = ?", String.class, run));
            if (!transition.isAllowedFrom(status)) {
                throw new IllegalStateException("Run " + run + " is " + status + ", and so cannot be " + transition);
            }
            jdbc.update(
                    "UPDATE run SET status = ?, verdict = ?, failure = ? WHERE id = ?",
                    transition.to().toString(),
                    verdict.toString(),
                    failure,
                    run);
            jdbc.update(
                    "UPDATE attempt SET status = ? WHERE run_id = ? AND status = 'running'",
                    (transition == Transition.STARTED ? RunStatus.INTERRUPTED : transition.to()).toString(),
                    run);
            return jdbc.update(
                    "INSERT INTO event (at, kind, run_id, text) VALUES (?, ?, ?, ?)",
                    Columns.timestamp(clock.instant()),
                    transition.toString(),
                    run,
                    "Run " + run
                            + (transition == Transition.MISMATCH
                                    ? " differs from its prediction"
                                    : transition == Transition.DAMAGED ? " is being mended" : " " + transition)
                            + "." + (failure == null ? "" : " " + failure));
        });
    }

    /** Leaves a run for its next attempt to fill in and judge. */
    public void reopen(long run) {
        change(run, Transition.DAMAGED, Verdict.PARTIAL, null);
    }

    /** A run's events, oldest first. */
    public List<Event> eventsOf(long run) {
        return jdbc.query("SELECT * FROM event WHERE run_id = ? ORDER BY id", (row, number) -> event(row), run);
    }

    public Event latestOf(long run) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT * FROM event WHERE id = (SELECT MAX(id) FROM event WHERE run_id = ?)",
                (row, number) -> event(row),
                run));
    }

    private static Event event(ResultSet row) throws SQLException {
        return new Event(
                row.getLong("id"),
                Columns.instant(row, "at"),
                Words.parse(Transition.class, row.getString("kind")),
                row.getLong("run_id"),
                row.getString("text"));
    }

    public void pruneEvents() {
        jdbc.update("DELETE FROM event WHERE id <= (SELECT MAX(id) FROM event) - ?", EVENTS_KEPT);
    }
}
