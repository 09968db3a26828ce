package dev.benares.runner.store;

import dev.benares.runner.database.Database;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The tables that every kind of run has. */
public record Store(Database database, Runs runs, Clock clock, Attempts attempts, Lifecycle lifecycle, Events events) {
    public static Store of(Database database, StoredKinds kinds, Clock clock) {
        Store store = of(database, kinds, clock, null);
        if (database.isWritable()) {
            store.attempts().recordDeaths();
        }
        return store;
    }

    /** One whose events name a schedule. */
    public static Store of(Database database, StoredKinds kinds, Clock clock, @Nullable String schedule) {
        Events events = new Events(database, clock, schedule);
        Lifecycle lifecycle = new Lifecycle(database, events);
        return new Store(
                database,
                new Runs(database, kinds, lifecycle),
                clock,
                new Attempts(database, lifecycle, clock),
                lifecycle,
                events);
    }

    public JdbcTemplate jdbc() {
        return database.jdbc();
    }

    public Queueing queueing() {
        return new Queueing(this);
    }

    public Troubles troubles() {
        return new Troubles(this);
    }
}
