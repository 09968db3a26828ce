package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Totals;
import dev.benares.runner.database.Database;
import dev.benares.runner.store.Columns;
import dev.benares.runner.store.Store;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The tables of enumerations, and the columns of {@code run} that only they use. */
record MoveTables(Store store, Chunks chunks, Segments segments, MoveRows moveRows) {
    MoveTables(Store store) {
        this(store, new Chunks(store.jdbc()), new Segments(store.database()), new MoveRows(store.database()));
    }

    Database database() {
        return store.database();
    }

    /** The moves that a run should hold when complete. */
    static MoveRange rangeOf(Run run) {
        return new MoveRange(run.plan().first(), run.plan().length());
    }

    /** The unbroken stretch from the run's first move, by its own row. */
    Stretch done(long run) {
        return requireNonNull(
                store.jdbc().queryForObject("SELECT * FROM run WHERE id = ?", (row, number) -> done(row), run));
    }

    static Stretch done(ResultSet row) throws SQLException {
        return Chunks.stretch(row, new MoveRange(Columns.integer(row, "first_move"), Columns.integer(row, "measured")));
    }

    /** {@code stored} also counts the moves beyond a gap. */
    void save(long run, Stretch done, BigInteger stored) {
        store.runs().saveTotals(run, new Totals(done.range().count(), done.checksum(), done.playedSingly()), stored, 0);
        store.jdbc()
                .update(
                        "UPDATE run SET tallies = ?, start_position = ?, end_position = ? WHERE id = ?",
                        done.tallies().toString(),
                        done.start().places(),
                        done.end().places(),
                        run);
    }

    /** Forgets the run's totals, so that its next attempt adds them up from its chunks. */
    void startAfresh(Run run, Puzzle puzzle) {
        save(
                run.id(),
                Stretch.empty(
                        run.plan().first(),
                        Solver.positionBefore(puzzle, run.plan().first())),
                ZERO);
        store.jdbc().update("UPDATE run SET merged_through = 0 WHERE id = ?", run.id());
    }

    /** Changes whenever chunks of the run are merged. */
    BigInteger mergedThrough(Run run) {
        return requireNonNull(store.jdbc()
                        .queryForObject("SELECT merged_through FROM run WHERE id = ?", BigDecimal.class, run.id()))
                .toBigInteger();
    }
}
