package dev.benares.store;

import dev.benares.database.Database;
import dev.benares.runs.Run;
import java.time.Clock;

/** The tables of one database. */
public record Store(
        Database database, Runs runs, Attempts attempts, Chunks chunks, Segments segments, MoveRows moveRows) {
    public static Store of(Database database, Clock clock) {
        Attempts attempts = new Attempts(database, clock);
        return new Store(
                database,
                new Runs(database, attempts, clock),
                attempts,
                new Chunks(database.jdbc()),
                new Segments(database.jdbc()),
                new MoveRows(database));
    }

    /** Deletes a run that this process holds, and gives its space back. */
    public void delete(Run run) {
        database.atomically(() -> {
            runs.delete(run.id());
            segments.freeUnused();
        });
        moveRows.sweepOrphans();
        database.compactIfMostlyDead();
    }
}
