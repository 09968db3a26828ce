package dev.benares.runner.store;

import dev.benares.core.status.JobState;
import dev.benares.runner.database.Columns;
import java.util.List;
import java.util.Optional;

/** What Benares asks of Spring Batch's own tables, and how it keeps them and the tables of jobs small. */
public record JobHistory(Store store) {
    private static final int JOBS_KEPT = 100;
    private static final int EXECUTIONS_KEPT = 100;

    public void link(AttemptId attempt, long execution) {
        store.sql(
                        "UPDATE attempt SET job_execution_id = ? WHERE run_id = ? AND number = ?",
                        execution,
                        attempt.run(),
                        attempt.number())
                .update();
    }

    /** That of the run's latest attempt that had one. */
    public Optional<Long> lastExecutionOf(long run) {
        return store.sql(
                        "SELECT job_execution_id FROM attempt WHERE run_id = ? AND job_execution_id IS NOT NULL ORDER BY number DESC LIMIT 1",
                        run)
                .query(Long.class)
                .optional();
    }

    /** The executions of interrupted jobs that Spring Batch still takes to be running. */
    public List<Long> deadExecutions() {
        return store.sql(
                        "SELECT id FROM job JOIN batch_job_execution ON job_execution_id = id WHERE job.status = 'interrupted' AND end_time IS NULL")
                .query(Long.class)
                .list();
    }

    /** Keeps the latest jobs and executions, the jobs that have left something to do, and the last execution of each unfinished run. */
    public void prune() {
        store.database().atomically(() -> {
            for (JobState dead :
                    store.jobQueries().where("status = 'interrupted' AND id IN (SELECT job_id FROM job_series)")) {
                if (!dead.isOpen()) {
                    store.sql("DELETE FROM job_run WHERE job_id = ?", dead.id()).update();
                    store.sql("DELETE FROM job_series WHERE job_id = ?", dead.id())
                            .update();
                }
            }
            store.sql(
                            "DELETE FROM job_series WHERE job_id IN (SELECT id FROM job WHERE ended_at < ?) AND NOT ("
                                    + JobQueries.STILL_WANTED + ")",
                            Columns.timestamp(store.clock().instant().minus(JobQueries.SHOWN)))
                    .update();
            store.sql("""
                            DELETE FROM job WHERE id <= (SELECT id FROM job ORDER BY id DESC LIMIT 1 OFFSET ?) AND status <> 'running'
                            AND NOT EXISTS (SELECT 1 FROM job_run WHERE job_id = job.id)
                            AND NOT EXISTS (SELECT 1 FROM job_series WHERE job_id = job.id AND unqueued > 0)
                            """, JOBS_KEPT).update();
            int pruned = store.sql("""
                            DELETE FROM batch_job_execution
                            WHERE job_execution_id <= (SELECT job_execution_id FROM batch_job_execution ORDER BY job_execution_id DESC LIMIT 1 OFFSET ?)
                            AND job_execution_id NOT IN (SELECT id FROM job)
                            AND job_execution_id NOT IN (SELECT a.job_execution_id FROM run r JOIN attempt a ON a.run_id = r.id AND a.number = r.attempts
                                                         WHERE r.status IN ('running', 'paused', 'interrupted') AND a.job_execution_id IS NOT NULL)
                            """, EXECUTIONS_KEPT).update();
            if (pruned > 0) {
                // A newer instance may be one that another process is about to give its first execution.
                store.sql("""
                                DELETE FROM batch_job_instance WHERE job_instance_id NOT IN (SELECT job_instance_id FROM batch_job_execution)
                                AND job_instance_id <= (SELECT MAX(job_instance_id) - ? FROM batch_job_instance)
                                """, EXECUTIONS_KEPT).update();
            }
        });
    }
}
