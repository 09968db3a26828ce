package dev.benares.runner.store;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.JobState;
import dev.benares.core.status.SeriesProgress;
import dev.benares.core.status.SeriesStates;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Holdable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the tables of jobs. A running one that no process holds reads as interrupted. */
public record JobQueries(Store store) {
    /** For so long a job that has ended is still shown. */
    static final Duration SHOWN = Duration.ofMinutes(10);

    private static final int MOST_ENDED = 4;

    /** A series of which a job has left sizes unqueued, unless all runs of its name have been deleted since. */
    static final String STILL_WANTED =
            "unqueued > 0 AND COALESCE(name, '') IN (SELECT DISTINCT COALESCE(r.name, '') FROM run r)";

    /** Those of which {@link JobState#isOpen} holds, oldest first. */
    public List<JobState> open() {
        return where("status IN ('running', 'interrupted') ORDER BY id").stream()
                .filter(JobState::isOpen)
                .toList();
    }

    /** The last few that have ended a moment ago, the latest first. */
    public List<JobState> latelyEnded() {
        return where(
                "ended_at > ? ORDER BY ended_at DESC LIMIT ?",
                Columns.timestamp(store.clock().instant().minus(SHOWN)),
                MOST_ENDED);
    }

    public Optional<JobState> find(long job) {
        return where("id = ?", job).stream().findFirst();
    }

    /** The stored runs of a job that is open. */
    public Set<Long> runsOf(long job) {
        return store.sql("SELECT run_id FROM job_run WHERE job_id = ?", job)
                .query(Long.class)
                .set();
    }

    public boolean isAlive(long job) {
        return store.database().reading(() -> {
            store.database().takeTurn();
            return store.database().isHeld(Holdable.JOB, job);
        });
    }

    /** Why work for a job should pause, if it should. */
    public Optional<String> stopReason(long job) {
        return store.database()
                .reading(() -> stopRequest(job)
                        .or(() -> store.database().isHeld(Holdable.JOB, job)
                                ? Optional.empty()
                                : Optional.of("The process that managed its job has died.")));
    }

    /** The reason that was given to {@link Jobs#requestStop}. */
    public Optional<String> stopRequest(long job) {
        return store.sql("SELECT stop_reason FROM job WHERE id = ? AND stop_reason IS NOT NULL", job)
                .query(String.class)
                .optional();
    }

    public SeriesStates seriesStates() {
        return store.database().reading(() -> {
            Set<String> working = new HashSet<>();
            Set<String> wanted = new HashSet<>(store.sql("SELECT series FROM job_series WHERE " + STILL_WANTED)
                    .query(String.class)
                    .list());
            open().stream()
                    .filter(job -> job.status() == RunStatus.RUNNING)
                    .flatMap(job -> job.series().stream())
                    .forEach(one -> {
                        if (one.stage() == SeriesProgress.Stage.WORKING) {
                            working.add(one.series());
                        } else if (one.stage() == SeriesProgress.Stage.WAITING) {
                            wanted.add(one.series());
                        }
                    });
            return new SeriesStates(working, wanted);
        });
    }

    /** The condition may end in an order and a limit. A row that is damaged is left out: the runs say all that matters. */
    List<JobState> where(String condition, Object... values) {
        return store.database()
                .reading(() -> store
                        .sql("SELECT * FROM job WHERE " + condition, values)
                        .query((row, number) -> {
                            try {
                                return Optional.of(read(row));
                            } catch (IllegalArgumentException e) {
                                return Optional.<JobState>empty();
                            }
                        })
                        .list()
                        .stream()
                        .flatMap(Optional::stream)
                        .toList());
    }

    private JobState read(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        RunStatus stored = Words.parse(RunStatus.class, row.getString("status"));
        RunStatus status = stored != RunStatus.RUNNING && stored != RunStatus.INTERRUPTED
                ? stored
                : store.database().isHeld(Holdable.JOB, id) ? RunStatus.RUNNING : RunStatus.INTERRUPTED;
        return new JobState(
                id,
                row.getString("command"),
                row.getString("line"),
                row.getString("name"),
                status,
                Columns.instant(row, "started_at"),
                Columns.instantOrNull(row, "ended_at"),
                row.getInt("runs_done"),
                row.getInt("runs_left"),
                store.sql(
                                "SELECT id FROM run WHERE status IN ('running', 'interrupted') AND EXISTS (SELECT 1 FROM job_run WHERE job_id = ? AND run_id = run.id AND NOT taken_over)",
                                id)
                        .query(Long.class)
                        .set(),
                status == RunStatus.INTERRUPTED ? unbegun(id) : 0,
                seriesOf(id, status));
    }

    /** What it had not queued no longer counts once all the runs that it took on are deleted. */
    private int unbegun(long job) {
        return store.sql("""
                        SELECT (SELECT COUNT(*) FROM job_run JOIN run ON run.id = run_id WHERE job_id = ? AND NOT taken_over
                                AND (status IN ('queued', 'paused') OR (status = 'completed' AND prove AND proof_hash IS NULL)))
                             + (SELECT COALESCE(SUM(unqueued), 0) FROM job_series JOIN job ON job.id = job_id WHERE job_id = ?
                                AND (NOT took_runs OR job_id IN (SELECT job_id FROM job_run)))
                        """, job, job).query(Integer.class).single();
    }

    private List<SeriesProgress> seriesOf(long job, RunStatus status) {
        return store.sql("SELECT * FROM job_series WHERE job_id = ? ORDER BY name, label, series", job)
                .query((row, number) -> {
                    SeriesProgress.Stage stage = Words.parse(SeriesProgress.Stage.class, row.getString("stage"));
                    return new SeriesProgress(
                            row.getString("series"),
                            row.getString("name"),
                            row.getString("label"),
                            stage == SeriesProgress.Stage.WORKING && status != RunStatus.RUNNING
                                    ? SeriesProgress.Stage.WAITING
                                    : stage,
                            row.getObject("reached", Integer.class),
                            row.getInt("unqueued"));
                })
                .list();
    }
}
