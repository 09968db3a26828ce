package dev.benares.runner.store;

import dev.benares.runner.database.Database;
import java.util.List;
import java.util.Set;

/** The table {@code untold_finding}: the runs that differ from a user's prediction, where no command has lived to say so. */
public record UntoldFindings(Database database) {
    /** So many findings under one name get a notice each, until a command has told them. */
    private static final int MOST_NOTICES = 10;

    /** Whether it is a finding that comes after many others of its name. */
    boolean isOneOfMany(long run) {
        return database.sql(
                                "SELECT run_id FROM untold_finding JOIN run ON id = run_id WHERE COALESCE(name, '') = (SELECT COALESCE(r.name, '') FROM run r JOIN untold_finding u ON u.run_id = r.id WHERE r.id = ?) LIMIT ?",
                                run,
                                MOST_NOTICES + 1)
                        .query()
                        .listOfRows()
                        .size()
                > MOST_NOTICES;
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
