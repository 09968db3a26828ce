package dev.benares.runner.store;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Attempt;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.WorkerState;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Who works on a run, and the table {@code attempt}: each start, and how it ended. */
public final class Attempts {
    private final Database database;
    private final Lifecycle lifecycle;
    private final Clock clock;

    Attempts(Database database, Lifecycle lifecycle, Clock clock) {
        this.lifecycle = lifecycle;
        this.database = database;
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
        Hold hold = holdFree(List.of(run)).get(run);
        if (hold == null) {
            throw new RunBusyException(run, label);
        }
        return hold;
    }

    /** Holds those that no other has, in their order. */
    public Map<Long, Hold> holdFree(List<Long> runs) {
        return database.inTransaction(() -> {
            recordDeaths();
            Map<Long, Hold> holds = new LinkedHashMap<>();
            runs.forEach(run -> database.tryHold(Holdable.RUN, run).ifPresent(hold -> holds.put(run, hold)));

            return holds;
        });
    }

    /** The last attempt of each run that stands failed, by the run's id. */
    public Map<Long, Integer> failed() {
        Map<Long, Integer> failed = new HashMap<>();
        database.sql("SELECT id, attempts FROM run WHERE status = 'failed'")
                .query((RowCallbackHandler) row -> failed.put(row.getLong(1), row.getInt(2)));
        return failed;
    }

    public Duration workingTime(long run) {
        return Duration.ofNanos(database.sql("SELECT COALESCE(SUM(nanos), 0) FROM attempt WHERE run_id = ?", run)
                .query(Long.class)
                .single());
    }

    /** Of all attempts that have been at work since then, their earlier time included. */
    public Duration workingTimeSince(Instant then) {
        return Duration.ofNanos(
                database.sql("SELECT COALESCE(SUM(nanos), 0) FROM attempt WHERE seen_at > ?", Columns.timestamp(then))
                        .query(Long.class)
                        .single());
    }

    /** A run's attempts, the first one first. */
    public List<Attempt> of(Run run) {
        return database.sql("SELECT * FROM attempt WHERE run_id = ? ORDER BY number", run.id())
                .query((row, index) -> new Attempt(
                        row.getInt("number"),
                        new Machine(
                                row.getString("machine"),
                                row.getString("processor"),
                                row.getString("java"),
                                row.getString("version")),
                        row.getInt("threads"),
                        Columns.instant(row, "started_at"),
                        Columns.instant(row, "seen_at"),
                        statusOf(row.getString("status"), row.getInt("number"), run),
                        Columns.integer(row, "moves"),
                        Columns.duration(row, "nanos")))
                .list();
    }

    /** Starts an attempt at a run that this process holds. */
    public AttemptId begin(Run run, Machine machine, int threads, Duration checkpoint) {
        AttemptId attempt = new AttemptId(run.id(), run.effort().attempts() + 1);
        OffsetDateTime now = Columns.timestamp(clock.instant());
        database.inRun(run.id(), () -> {
            lifecycle.change(run.id(), Transition.STARTED, null);
            database.sql("UPDATE run SET attempts = ?, over_memory = NULL WHERE id = ?", attempt.number(), run.id())
                    .update();
            database.sql("DELETE FROM trouble WHERE run_id = ?", run.id()).update();
            return database.sql(
                            """
                    INSERT INTO attempt (run_id, number, machine, processor, java, version, threads, started_at, seen_at, checkpoint_millis, status)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'running')
                    """,
                            run.id(),
                            attempt.number(),
                            machine.description(),
                            machine.processor(),
                            machine.java(),
                            machine.version(),
                            threads,
                            now,
                            now,
                            checkpoint.toMillis())
                    .update();
        });
        return attempt;
    }

    /**
     * Commits a round whole or not at all, and only if the attempt is still the one at work.
     *
     * @param worker whose share it adds to, if a worker did it
     * @param elapsed the attempt's working time so far
     */
    public void commit(AttemptId attempt, @Nullable String worker, Supplier<Duration> elapsed, Supplier<Gain> save) {
        database.inRun(attempt.run(), () -> {
            if (database.sql(
                                    "UPDATE run SET last_checkpoint = ? WHERE id = ? AND attempts = ? AND status = 'running'",
                                    Columns.timestamp(clock.instant()),
                                    attempt.run(),
                                    attempt.number())
                            .update()
                    != 1) {
                throw new SupersededException(attempt);
            }
            Gain gain = save.get();
            addWork(attempt, gain.units(), gain.cpu(), elapsed.get());
            if (worker != null) {
                credit(attempt.run(), worker, Columns.numeric(gain.units()));
            }
            return gain;
        });
    }

    private void addWork(AttemptId attempt, BigInteger moves, Duration cpu, Duration elapsedInAll) {
        database.sql(
                        """
                UPDATE attempt SET moves = moves + ?, cpu_nanos = cpu_nanos + ?, nanos = GREATEST(nanos, ?), seen_at = ?
                WHERE run_id = ? AND number = ?
                """,
                        Columns.numeric(moves),
                        cpu.toNanos(),
                        elapsedInAll.toNanos(),
                        Columns.timestamp(clock.instant()),
                        attempt.run(),
                        attempt.number())
                .update();
    }

    /** For an attempt whose chunks are committed by workers: its working time, and the most threads that they have had. */
    public void noteWorkers(AttemptId attempt, int threads, Duration elapsed) {
        if (database.sql(
                        "SELECT id FROM run WHERE id = ? AND attempts = ? AND status = 'running'",
                        attempt.run(),
                        attempt.number())
                .query()
                .listOfRows()
                .isEmpty()) {
            throw new SupersededException(attempt);
        }
        addWork(attempt, ZERO, Duration.ZERO, elapsed);
        database.sql(
                        "UPDATE attempt SET threads = GREATEST(threads, ?) WHERE run_id = ? AND number = ?",
                        threads,
                        attempt.run(),
                        attempt.number())
                .update();
    }

    private void credit(long run, String worker, BigDecimal added) {
        OffsetDateTime now = Columns.timestamp(clock.instant());
        if (database.sql(
                                "UPDATE worker_share SET moves = moves + ?, seen_at = ? WHERE run_id = ? AND worker = ?",
                                added,
                                now,
                                run,
                                worker)
                        .update()
                == 0) {
            database.sql(
                            "INSERT INTO worker_share (run_id, worker, moves, seen_at) VALUES (?, ?, ?, ?)",
                            run,
                            worker,
                            added,
                            now)
                    .update();
        }
    }

    /** An attempt that another has followed changes nothing but its own time. So does one that a worker has failed, and that returns false. */
    public boolean end(AttemptId attempt, Transition ending, @Nullable String reason, Duration elapsed) {
        return lifecycle.inTurnFor(ending, attempt.run(), () -> {
            addWork(attempt, ZERO, Duration.ZERO, elapsed);
            Optional<String> status = database.sql(
                            "SELECT status FROM run WHERE id = ? AND attempts = ?", attempt.run(), attempt.number())
                    .query(String.class)
                    .optional();
            boolean failed = status.equals(Optional.of(RunStatus.FAILED.toString()));
            if (status.isPresent() && !failed) {
                lifecycle.change(attempt.run(), ending, reason);
            }
            return !failed;
        });
    }

    /** Marks as interrupted, for SQL clients and for notices, every running run that no live process holds. */
    public void recordDeaths() {
        if (!database.reading(this::dead).isEmpty()) {
            database.atomically(() -> dead().forEach(run -> lifecycle.change(run, Transition.INTERRUPTED, null)));
        }
    }

    private List<Long> dead() {
        return database.sql("SELECT id FROM run WHERE status = 'running'").query(Long.class).list().stream()
                .filter(run -> !database.isHeld(Holdable.RUN, run))
                .toList();
    }

    /** When a run's latest attempt last committed or began, and how often it means to commit. */
    public record Pulse(Instant last, Duration interval) {}

    public Optional<Pulse> pulseOf(Run run) {
        Instant checkpoint = requireNonNullElse(run.effort().lastCheckpoint(), Instant.EPOCH);
        return database.sql(
                        "SELECT started_at, checkpoint_millis FROM attempt WHERE run_id = ? AND number = ?",
                        run.id(),
                        run.effort().attempts())
                .query((row, number) -> new Pulse(
                        Collections.max(List.of(checkpoint, Columns.instant(row, "started_at"))),
                        Duration.ofMillis(row.getLong("checkpoint_millis"))))
                .optional();
    }

    public List<WorkerState> workersSince(Instant then) {
        return database.sql(
                        "SELECT worker, SUM(moves) AS moves, MAX(seen_at) AS seen_at FROM worker_share GROUP BY worker HAVING MAX(seen_at) > ? ORDER BY worker",
                        Columns.timestamp(then))
                .query((row, number) -> new WorkerState(
                        row.getString("worker"), Columns.integer(row, "moves"), Columns.instant(row, "seen_at")))
                .list();
    }

    /** Only the latest attempt of a running run can be running. One whose status is damaged is over, too. */
    private static RunStatus statusOf(String stored, int number, Run run) {
        boolean live = number == run.effort().attempts() && run.workStatus() == RunStatus.RUNNING;
        return Arrays.stream(RunStatus.values())
                .filter(status -> status.toString().equals(stored) && (live || status != RunStatus.RUNNING))
                .findFirst()
                .orElse(RunStatus.INTERRUPTED);
    }
}
