package dev.benares.runner.store;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Event;
import dev.benares.core.status.JobState;
import dev.benares.core.status.SeriesProgress;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.Passwords;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the tables of jobs: what each command or firing was asked to do, and how far it has come. {@link JobQueries} reads them. */
public record Jobs(Store store) {
    /** The columns are those of the table {@code job}. */
    public record Start(
            long id, String command, String line, @Nullable String name, boolean several) {}

    /** A job's counts of runs, and those of its series that have changed since it was last saved. */
    public record Progress(int done, int left, List<SeriesProgress> series) {}

    /**
     * Adds a job, which takes over what dead and paused ones have left of its series and its stored runs. Call it within a transaction.
     *
     * @return the hold that shows it alive
     */
    public Hold begin(Start job, Progress progress, Set<Long> storedRuns) {
        recordDeaths();
        String line = Passwords.hide(job.line());
        // Spring Batch gives an id again only if its tables were made afresh.
        store.sql("DELETE FROM job WHERE id = ?", job.id()).update();
        store.sql(
                        "INSERT INTO job (id, command, line, name, several, status, started_at) VALUES (?, ?, ?, ?, ?, 'running', ?)",
                        job.id(),
                        job.command(),
                        line,
                        job.name(),
                        job.several(),
                        now())
                .update();
        batch(
                "INSERT INTO job_series (job_id, series, name, label, stage, unqueued) VALUES (?, ?, ?, ?, 'waiting', 0)",
                progress.series(),
                series -> new @Nullable Object[] {job.id(), series.series(), series.name(), series.label()});
        save(job.id(), progress);
        for (long dead : ids("SELECT id FROM job WHERE status = 'interrupted'")) {
            batch(
                    "UPDATE job_run SET taken_over = TRUE WHERE job_id = ? AND run_id = ?",
                    store.jobQueries().runsOf(dead).stream()
                            .filter(storedRuns::contains)
                            .toList(),
                    run -> new Object[] {dead, run});
        }
        return store.database().tryHold(Holdable.JOB, job.id()).orElseThrow();
    }

    /** For a job that queues its runs as it goes, and so answers from now on for all that its series lack. */
    public void takeOverSeries(long job) {
        String earlier = "SELECT id FROM job WHERE status <> 'running'";
        String sameLine = earlier + " AND line = (SELECT line FROM job WHERE id = ?)";
        store.sql("DELETE FROM job_run WHERE job_id IN (" + sameLine + ")", job).update();
        store.sql(
                        "UPDATE job_series SET unqueued = 0 WHERE unqueued > 0 AND job_id IN (" + earlier
                                + ") AND (series IN (SELECT series FROM job_series WHERE job_id = ?) OR job_id IN ("
                                + sameLine + "))",
                        job,
                        job)
                .update();
    }

    /** Notes runs as the job's own, unless they are already. */
    public void takeOn(long job, Collection<Long> runs) {
        store.sql("UPDATE job SET took_runs = (took_runs OR ?) WHERE id = ?", !runs.isEmpty(), job)
                .update();
        batch(
                "INSERT INTO job_run (job_id, run_id) SELECT ?, id FROM run WHERE id = ? AND NOT EXISTS (SELECT 1 FROM job_run WHERE job_id = ? AND run_id = ?)",
                Set.copyOf(runs),
                run -> new Object[] {job, run, job, run});
    }

    /** The status is set too, since a job passes for dead while its server restarts. */
    public void save(long job, Progress progress) {
        store.sql(
                        "UPDATE job SET status = 'running', runs_done = ?, runs_left = ? WHERE id = ?",
                        progress.done(),
                        progress.left(),
                        job)
                .update();
        batch(
                "UPDATE job_series SET stage = ?, reached = ?, unqueued = ? WHERE job_id = ? AND series = ?",
                progress.series(),
                series -> new @Nullable Object[] {
                    series.stage().toString(), series.reached(), series.unqueued(), job, series.series()
                });
    }

    /** Ends a job with one notice. Where it had one run, and that has ended, the run's own event is that notice. */
    public void end(long job, RunStatus status, long findings) {
        store.database().atomically(() -> {
            close(job, status);
            if (status == RunStatus.PAUSED
                    || !ids("SELECT id FROM job WHERE id = ? AND several", job).isEmpty()) {
                store.jobQueries()
                        .find(job)
                        .ifPresent(ended -> store.events()
                                .addNotice(
                                        Event.Kind.valueOf(status.name()),
                                        ended.summary()
                                                + (findings == 0
                                                        ? ""
                                                        : " Your prediction fails at " + Figures.count(findings, "run")
                                                                + ".")));
            }
        });
    }

    private void close(long job, RunStatus status) {
        store.sql("UPDATE job SET status = ?, ended_at = ? WHERE id = ?", status.toString(), now(), job)
                .update();
        store.sql("DELETE FROM job_run WHERE job_id = ?", job).update();
    }

    /** Makes a dead job a paused one, so that what it has left is no problem any more. */
    public void giveUp(long job) {
        store.database().atomically(() -> close(job, RunStatus.PAUSED));
    }

    /** Asks all who work for the job to pause. The first reason stands. */
    public void requestStop(long job, String reason) {
        store.sql("UPDATE job SET stop_reason = ? WHERE id = ? AND stop_reason IS NULL", reason, job)
                .update();
    }

    /** Marks as interrupted, for SQL clients and for notices, every running job that no live process holds. */
    public void recordDeaths() {
        if (!store.database().reading(this::dead).isEmpty()) {
            store.database()
                    .atomically(() -> dead().forEach(job -> {
                        store.sql("UPDATE job SET status = 'interrupted' WHERE id = ?", job)
                                .update();
                        store.jobQueries()
                                .find(job)
                                .filter(JobState::hasAbandonedRuns)
                                .ifPresent(left -> store.events()
                                        .add(
                                                Event.Kind.INTERRUPTED,
                                                null,
                                                left.abandonment().text()));
                    }));
        }
    }

    private List<Long> dead() {
        return ids("SELECT id FROM job WHERE status = 'running'").stream()
                .filter(job -> !store.database().isHeld(Holdable.JOB, job))
                .toList();
    }

    private List<Long> ids(String query, Object... values) {
        return store.sql(query, values).query(Long.class).list();
    }

    private <T> void batch(String statement, Collection<T> items, Function<T, @Nullable Object[]> values) {
        if (!items.isEmpty()) {
            store.database()
                    .jdbc()
                    .batchUpdate(statement, items.stream().map(values).toList());
        }
    }

    private OffsetDateTime now() {
        return Columns.timestamp(store.clock().instant());
    }
}
