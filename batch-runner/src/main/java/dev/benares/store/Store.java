package dev.benares.store;

import dev.benares.report.runs.Findings;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;

import dev.benares.database.Database;
import java.time.Clock;
import java.util.List;

/** The tables of one database. */
public record Store(
        Database database, Runs runs, Attempts attempts, Chunks chunks, Segments segments, MoveRows moveRows) {
    public static Store of(Database database, Clock clock) {
        Attempts attempts = new Attempts(database, clock);
        if (database.isWritable()) {
            database.atomically(attempts::recordDeaths);
        }
        return new Store(
                database,
                new Runs(database, clock),
                attempts,
                new Chunks(database.jdbc()),
                new Segments(database.jdbc()),
                new MoveRows(database));
    }

    /** The boards of a sliding run, or the depths of a census. */
    public Findings findings(Run run) {
        return switch (run.plan().kind()) {
            case MOVES -> Findings.NONE;
            case BOARDS -> new Findings(new Boards(this).of(run), List.of(), null);
            case CENSUS -> {
                int transfer = new CensusRows(this).cursor(run).transfer();
                yield new Findings(List.of(), new CensusRows(this).levels(run), transfer < 0 ? null : transfer);
            }
        };
    }

    /** What is wrong with a sliding run or a census, read in one transaction. With {@code reopen}, that is set to be done again. */
    List<String> verifyFindings(Run run, boolean reopen) {
        return database.inTransaction(() -> run.plan().kind() == RunKind.BOARDS
                ? new Boards(this).verify(runs.get(run.id()), reopen)
                : new CensusRows(this).verify(runs.get(run.id()), reopen));
    }

    /** Deletes a run that this process holds, and gives its space back. */
    public void delete(long run) {
        database.atomically(() -> {
            runs.delete(run);
            segments.freeUnused();
        });
        moveRows.sweepOrphans();
        database.compactIfMostlyDead();
    }
}
