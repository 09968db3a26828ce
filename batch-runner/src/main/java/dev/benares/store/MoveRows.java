package dev.benares.store;

import dev.benares.database.Database;
import dev.benares.database.Location;
import dev.benares.moves.BadInputException;
import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.referee.Playback;
import dev.benares.runs.Figures;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;

/** The table {@code move_row}, behind the view {@code moves}: a plain row for each move. */
public final class MoveRows {
    /** The most rows in one transaction, which keeps its memory small and its turn short. */
    public static final int MOST_AT_ONCE = 1 << 15;

    /** What a row adds to the file while a run writes, dead space included: measured at 95, plus a margin. */
    private static final BigInteger BYTES_PER_ROW = BigInteger.valueOf(120);

    private final Database database;
    private final JdbcTemplate jdbc;

    MoveRows(Database database) {
        this.database = database;
        this.jdbc = database.jdbc();
    }

    /** Refuses rows that would not fit the disk, with the estimate and {@code wayOut}. */
    public static void checkRoom(Location file, BigInteger rows, String wayOut) {
        BigInteger needed = rows.multiply(BYTES_PER_ROW);
        BigInteger free = BigInteger.valueOf(file.freeSpace());
        if (rows.signum() > 0 && needed.compareTo(free) > 0) {
            throw new BadInputException(Figures.count(rows, "row") + " would take about " + Figures.bytes(needed)
                    + ", and the disk of " + file + " has " + Figures.bytes(free) + " free. " + wayOut);
        }
    }

    /** Takes moves and writes them as a run's rows, in place of any that are there. */
    public Playback.Sink writer(long run) {
        return (first, moves, pieces) ->
                database.atomically(() -> {
                    jdbc.update(
                            "DELETE FROM move_row WHERE run_id = ? AND step >= ? AND step < ?",
                            run,
                            Columns.numeric(first),
                            step(first, moves.length));
                    jdbc.execute(
                            "INSERT INTO move_row (run_id, step, piece, code) VALUES (?, ?, ?, ?)",
                            (PreparedStatementCallback<int[]>) insert -> {
                                for (int i = 0; i < moves.length; i++) {
                                    insert.setLong(1, run);
                                    insert.setBigDecimal(2, step(first, i));
                                    insert.setShort(3, pieces[i]);
                                    insert.setShort(4, (short) (moves[i] & 0xFF));
                                    insert.addBatch();
                                }
                                return insert.executeBatch();
                            });
                });
    }

    /**
     * Takes moves and throws {@link MismatchException} if a run's rows say otherwise.
     *
     * @param complete whether every move must have its row
     */
    Playback.Sink checker(long run, boolean complete) {
        return (first, moves, pieces) -> {
            List<Boolean> agreements = jdbc.query(
                    "SELECT step, piece, code FROM move_row WHERE run_id = ? AND step >= ? AND step < ?",
                    (row, number) -> {
                        int i = Columns.integer(row, "step").subtract(first).intValueExact();
                        return row.getInt("piece") == pieces[i] && row.getInt("code") == (moves[i] & 0xFF);
                    },
                    run,
                    Columns.numeric(first),
                    step(first, moves.length));
            if (agreements.contains(false) || (complete && agreements.size() < moves.length)) {
                MoveRange range = new MoveRange(first, BigInteger.valueOf(moves.length));
                throw new MismatchException("A row of the view 'moves' is "
                        + (agreements.contains(false) ? "wrong" : "missing") + " in " + range + ".");
            }
        };
    }

    /** At most {@link #MOST_AT_ONCE} moves from the first one in the range that has a row; empty if none has. */
    MoveRange nextRows(long run, MoveRange range) {
        List<BigInteger> steps = jdbc.query(
                "SELECT step FROM move_row WHERE run_id = ? AND step >= ? ORDER BY run_id, step LIMIT 1",
                (row, number) -> Columns.integer(row, "step"),
                run,
                Columns.numeric(range.first()));
        BigInteger first = steps.isEmpty() ? range.next() : steps.get(0);
        return new MoveRange(first, BigInteger.valueOf(MOST_AT_ONCE)).intersection(range);
    }

    /** Deletes the rows of runs that are gone, in short turns. */
    void sweepOrphans() {
        for (Long run = runAfter(0); run != null; run = runAfter(run)) {
            if (jdbc.queryForList("SELECT id FROM run WHERE id = ?", run).isEmpty()) {
                int deleted = MOST_AT_ONCE;
                while (deleted > 0) {
                    deleted = jdbc.update("""
                            DELETE FROM move_row WHERE run_id = ?
                            AND step < (SELECT step FROM move_row WHERE run_id = ? ORDER BY run_id, step LIMIT 1) + ?
                            """, run, run, MOST_AT_ONCE);
                }
            }
        }
    }

    private @Nullable Long runAfter(long run) {
        return jdbc.queryForObject(
                "SELECT (SELECT run_id FROM move_row WHERE run_id >= ? ORDER BY run_id LIMIT 1)", Long.class, run + 1);
    }

    private static BigDecimal step(BigInteger first, int offset) {
        return Columns.numeric(first.add(BigInteger.valueOf(offset)));
    }
}
