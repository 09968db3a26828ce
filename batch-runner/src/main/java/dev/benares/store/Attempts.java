package dev.benares.store;

import dev.benares.report.runs.Attempt;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Verdict;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import dev.benares.database.Database;
import dev.benares.database.Hold;
import dev.benares.database.Holdable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Who works on a run, and the table {@code attempt}: each start, and how it ended. */
public final class Attempts {
    private final Database database;
    private final JdbcTemplate jdbc;
    private final Clock clock;

    Attempts(Database database, Clock clock) {
        this.database = database;
        this.jdbc = database.jdbc();
        this.clock = clock;
    }

    /**
     * Makes the run this process's own until the hold is closed or the process dies.
     *
     * @throws RunBusyException if another has it
     */
    public Hold hold(Run run) {
        return hold(run.id(), run.label());
    }

    /** The same, for a run whose row may be beyond reading. */
    public Hold hold(long run, String label) {
        return database.inTransaction(() -> {
            recordDeaths();
            Hold hold = database.tryHold(Holdable.RUN, run).orElseThrow(() -> new RunBusyException(run, label));
            jdbc.update("UPDATE run SET stop_requested = FALSE WHERE id = ? AND stop_requested", run);
            return hold;
        });
    }

    /** Asks the process that holds the run to pause. Returns false if there is none. */
    public boolean requestStop(Run run) {
        return database.inTransaction(() -> {
            jdbc.update("UPDATE run SET stop_requested = TRUE WHERE id = ? AND NOT stop_requested", run.id());
            return database.isHeld(Holdable.RUN, run.id());
        });
    }

    /** Whether the process that was asked to pause still has the run. */
    public boolean isStopPending(Run run) {
        return database.inTransaction(
                () -> runsAskedToStop().contains(run.id()) && database.isHeld(Holdable.RUN, run.id()));
    }

    public Duration workingTime(long run) {
        return Duration.ofNanos(requireNonNull(
                jdbc.queryForObject("SELECT COALESCE(SUM(nanos), 0) FROM attempt WHERE run_id = ?", Long.class, run)));
    }

    public List<Long> runsAskedToStop() {
        return jdbc.query("SELECT id FROM run WHERE stop_requested", (row, number) -> row.getLong(1));
    }

    /** A run's attempts, the first one first. */
    public List<Attempt> of(Run run) {
        return jdbc.query(
                "SELECT * FROM attempt WHERE run_id = ? ORDER BY number",
                (row, index) -> new Attempt(
                        row.getInt("number"),
                        row.getString("machine"),
                        row.getInt("threads"),
                        Columns.instant(row, "started_at"),
                        Columns.instant(row, "seen_at"),
                        statusOf(row.getString("status"), row.getInt("number"), run),
                        Columns.integer(row, "moves"),
                        Columns.duration(row, "nanos")),
                run.id());
    }

    /** Starts an attempt at a run that this process holds. */
    public AttemptId begin(Run run, String machine, int threads) {
        AttemptId attempt = new AttemptId(run.id(), run.effort().attempts() + 1);
        OffsetDateTime now = Columns.timestamp(clock.instant());
        database.atomically(() -> {
            jdbc.update(
                    "UPDATE run SET attempts = ?, status = 'running', verdict = 'partial', failure = NULL WHERE id = ?",
                    attempt.number(),
                    run.id());
            jdbc.update("""
                    INSERT INTO attempt (run_id, number, machine, threads, started_at, seen_at, status)
                    VALUES (?, ?, ?, ?, ?, ?, 'running')
                    """, run.id(), attempt.number(), machine, threads, now, now);
        });
        return attempt;
    }

    /** Locks the run's row for this transaction, and fails it if the attempt is no longer the one at work. */
    void checkpoint(AttemptId attempt, int chunks) {
        int rows = jdbc.update(
                "UPDATE run SET last_checkpoint = ?, unmerged = unmerged + ? WHERE id = ? AND attempts = ? AND status = 'running'",
                Columns.timestamp(clock.instant()),
                chunks,
                attempt.run(),
                attempt.number());
        if (rows != 1) {
            throw new SupersededException(attempt);
        }
    }

    void addWork(AttemptId attempt, BigInteger moves, Duration cpu, Duration elapsedInAll) {
        jdbc.update(
                """
                UPDATE attempt SET moves = moves + ?, cpu_nanos = cpu_nanos + ?, nanos = GREATEST(nanos, ?), seen_at = ?
                WHERE run_id = ? AND number = ?
                """,
                Columns.numeric(moves),
                cpu.toNanos(),
                elapsedInAll.toNanos(),
                Columns.timestamp(clock.instant()),
                attempt.run(),
                attempt.number());
    }

    /** For an attempt whose chunks are committed by workers: its working time, and the most threads that they have had. */
    public void noteWorkers(AttemptId attempt, int threads, Duration elapsed) {
        if (jdbc.queryForList(
                        "SELECT id FROM run WHERE id = ? AND attempts = ? AND status = 'running'",
                        attempt.run(),
                        attempt.number())
                .isEmpty()) {
            throw new SupersededException(attempt);
        }
        addWork(attempt, ZERO, Duration.ZERO, elapsed);
        jdbc.update(
                "UPDATE attempt SET threads = GREATEST(threads, ?) WHERE run_id = ? AND number = ?",
                threads,
                attempt.run(),
                attempt.number());
    }

    /** Runs a worker's commit, and in the same transaction adds to its share the moves that this really added. */
    public void credit(AttemptId attempt, String worker, Runnable commit) {
        Supplier<BigDecimal> moves = () -> requireNonNull(jdbc.queryForObject(
                "SELECT COALESCE(MAX(moves), 0) FROM attempt WHERE run_id = ? AND number = ?",
                BigDecimal.class,
                attempt.run(),
                attempt.number()));
        database.atomically(() -> {
            BigDecimal before = moves.get();
            commit.run();
            BigDecimal added = moves.get().subtract(before);
            if (jdbc.update(
                            "UPDATE worker_share SET moves = moves + ? WHERE run_id = ? AND worker = ?",
                            added,
                            attempt.run(),
                            worker)
                    == 0) {
                jdbc.update(
                        "INSERT INTO worker_share (run_id, worker, moves) VALUES (?, ?, ?)",
                        attempt.run(),
                        worker,
                        added);
            }
        });
    }

    public void end(AttemptId attempt, RunStatus status, Verdict verdict, @Nullable String failure, Duration elapsed) {
        database.atomically(() -> {
            addWork(attempt, ZERO, Duration.ZERO, elapsed);
            jdbc.update(
                    "UPDATE attempt SET status = ? WHERE run_id = ? AND number = ?",
                    status.toString(),
                    attempt.run(),
                    attempt.number());
            jdbc.update(
                    "UPDATE run SET status = ?, verdict = ?, failure = ? WHERE id = ? AND attempts = ?",
                    status.toString(),
                    verdict.toString(),
                    failure,
                    attempt.run(),
                    attempt.number());
        });
    }

    /** Marks as interrupted, for SQL clients, every running run that no live process holds. Call it within a transaction. */
    void recordDeaths() {
        for (long run : jdbc.query("SELECT id FROM run WHERE status = 'running'", (row, number) -> row.getLong(1))) {
            if (!database.isHeld(Holdable.RUN, run)) {
                jdbc.update("UPDATE run SET status = 'interrupted' WHERE id = ?", run);
                jdbc.update("UPDATE attempt SET status = 'interrupted' WHERE run_id = ? AND status = 'running'", run);
            }
        }
    }

    /** Only the latest attempt of a running run can be running. One whose status is damaged is over, too. */
    private static RunStatus statusOf(String stored, int number, Run run) {
        boolean live = number == run.effort().attempts() && run.status() == RunStatus.RUNNING;
        return Arrays.stream(RunStatus.values())
                .filter(status -> status.toString().equals(stored) && (live || status != RunStatus.RUNNING))
                .findFirst()
                .orElse(RunStatus.INTERRUPTED);
    }
}
