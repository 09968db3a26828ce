package dev.benares.runner.store;

import dev.benares.runner.database.Database;
import java.util.List;
import java.util.Set;

/** The table {@code untold_finding}: the runs that differ from a user's prediction, where no command has lived to say so. */
public record UntoldFindings(Database database) {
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
