package dev.benares.runner.store;

import dev.benares.runner.database.Database;
import java.util.List;
import java.util.Set;

/** The table {@code untold_finding}: the runs that differ from a user's prediction, where no command has lived to say so. */
public record UntoldFindings(Database database) {
    /** Of those that one job makes, or one new prediction, so many get a notice each. */
    static final int MOST_NOTICES = 10;

    /** Whether it is a finding that comes after many others of a job that is at work. */
    boolean followsManyOfItsJob(long run) {
        return database.sql("""
                SELECT 1 FROM untold_finding own
                JOIN job_run mine ON mine.run_id = own.run_id
                JOIN job ON job.id = mine.job_id AND job.status = 'running'
                JOIN job_run other ON other.job_id = job.id
                JOIN untold_finding found ON found.run_id = other.run_id
                WHERE own.run_id = ? LIMIT ?
                """, run, MOST_NOTICES + 1).query().listOfRows().size() > MOST_NOTICES;
    }

    void add(long run) {
        remove(List.of(run));
        database.sql("INSERT INTO untold_finding (run_id) VALUES (?)", run).update();
    }

    public Set<Long> all() {
        return database.sql("SELECT run_id FROM untold_finding")
                .query(Long.class)
                .set();
    }

    public void remove(List<Long> runs) {
        database.jdbc()
                .batchUpdate(
                        "DELETE FROM untold_finding WHERE run_id = ?",
                        runs.stream().map(run -> new Object[] {run}).toList());
    }
}
