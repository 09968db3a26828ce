package dev.benares.runner.store;

import dev.benares.runner.database.Database;
import java.time.Clock;
import org.springframework.jdbc.core.JdbcTemplate;

/** The tables that every kind of run has. */
public record Store(Database database, Runs runs, Attempts attempts, Lifecycle lifecycle) {
    public static Store of(Database database, StoredKinds kinds, Clock clock) {
        Lifecycle lifecycle = new Lifecycle(database, clock);
        Attempts attempts = new Attempts(database, lifecycle, clock);
        if (database.isWritable()) {
            database.atomically(attempts::recordDeaths);
        }
        return new Store(database, new Runs(database, kinds, lifecycle, clock), attempts, lifecycle);
    }

    public JdbcTemplate jdbc() {
        return database.jdbc();
    }
}
