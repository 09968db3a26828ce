package dev.benares.runner.kind.census;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.search.Census;
import dev.benares.core.search.PackedPositions;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Totals;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;

/** The tables of a census. Its checksum is the CRC-32C of the depths' sizes, eight bytes each, the highest first. */
final class CensusRows {
    private final Store store;
    private final JdbcTemplate jdbc;

    CensusRows(Store store) {
        this.store = store;
        this.jdbc = store.database().jdbc();
    }

    Census.Cursor cursor(Run run) {
        return jdbc
                .query(
                        "SELECT * FROM census_cursor WHERE run_id = ?",
                        (row, number) ->
                                new Census.Cursor(row.getInt("depth"), row.getInt("expanded"), row.getInt("transfer")),
                        run.id())
                .stream()
                .findFirst()
                .orElse(Census.Cursor.START);
    }

    List<Long> levels(Run run) {
        try {
            return jdbc
                    .query(
                            "SELECT sizes FROM census_levels WHERE run_id = ? ORDER BY run_id, last_depth",
                            (row, number) -> row.getString(1),
                            run.id())
                    .stream()
                    .flatMap(sizes -> Arrays.stream(sizes.split(",")))
                    .map(Long::valueOf)
                    .toList();
        } catch (NumberFormatException e) {
            throw new MismatchException("The sizes of the depths are damaged.", e);
        }
    }

    /** Read one at a time, and each checked against its checksum. */
    Iterable<PackedPositions> pieces(Run run) {
        List<int[]> keys = jdbc.query(
                "SELECT depth, number FROM census_piece WHERE run_id = ? ORDER BY run_id, depth, number",
                (row, index) -> new int[] {row.getInt(1), row.getInt(2)},
                run.id());
        return () -> keys.stream()
                .flatMap(key -> jdbc
                        .query(
                                "SELECT checksum, content FROM census_piece WHERE run_id = ? AND depth = ? AND number = ?",
                                (row, index) -> {
                                    byte[] content = row.getBytes("content");
                                    if (!Checksum.of(content).toString().equals(row.getString("checksum"))) {
                                        throw new MismatchException(
                                                "The saved positions of depth " + key[0] + " are damaged.");
                                    }
                                    return new PackedPositions(key[0], key[1], content);
                                },
                                run.id(),
                                key[0],
                                key[1])
                        .stream())
                .iterator();
    }

    /** Returns the positions that this added. */
    BigInteger save(long id, Census.Step step) {
        Census.Cursor cursor = step.cursor();

        jdbc.update("DELETE FROM census_cursor WHERE run_id = ?", id);
        jdbc.update(
                "INSERT INTO census_cursor (run_id, depth, expanded, transfer) VALUES (?, ?, ?, ?)",
                id,
                cursor.depth(),
                cursor.expanded(),
                cursor.transfer());
        jdbc.update(
                "DELETE FROM census_piece WHERE run_id = ? AND depth < ?",
                id,
                step.finished() ? Integer.MAX_VALUE : cursor.depth() - 1);
        for (PackedPositions piece : step.finished() ? List.<PackedPositions>of() : step.pieces()) {
            byte[] content = piece.content();
            jdbc.update(
                    "INSERT INTO census_piece (run_id, depth, number, checksum, content) VALUES (?, ?, ?, ?, ?)",
                    id,
                    piece.depth(),
                    piece.number(),
                    Checksum.of(content).toString(),
                    content);
        }
        if (!step.levels().isEmpty()) {
            jdbc.update(
                    "INSERT INTO census_levels (run_id, last_depth, sizes) VALUES (?, ?, ?)",
                    id,
                    cursor.depth(),
                    step.levels().stream().map(String::valueOf).collect(Collectors.joining(",")));
        }
        Totals before = store.runs().get(id).totals();
        Totals totals = extend(before, step.levels());
        store.runs().saveTotals(id, totals, totals.measured(), 0);
        return totals.measured().subtract(before.measured());
    }

    private static Totals extend(Totals totals, List<Long> levels) {
        ByteBuffer sizes = ByteBuffer.allocate(levels.size() * Long.BYTES);
        levels.forEach(sizes::putLong);
        return totals.plus(
                BigInteger.valueOf(levels.stream().mapToLong(size -> size).sum()), sizes.array(), ZERO);
    }

    /** Compares the depths with the totals and with the saved positions. With {@code reopen}, a damaged census starts afresh. */
    List<String> verify(Run run, boolean reopen) {
        try {
            List<Long> levels = levels(run);
            Census.Cursor cursor = cursor(run);
            if (!extend(Totals.NONE, levels).equals(run.totals()) || levels.size() != cursor.depth() + 1) {
                throw new MismatchException("The run's totals are not the sum of its depths.");
            }
            checkTransfer(run, cursor);
            Map<Integer, Long> saved = new HashMap<>();
            pieces(run).forEach(piece -> saved.merge(piece.depth(), piece.size(), Long::sum));
            boolean finished = saved.isEmpty()
                    && (run.isCompleted() || run.measured().equals(run.plan().predicted()));
            for (int depth = Math.max(0, levels.size() - 2); depth < levels.size() && !finished; depth++) {
                if (!levels.get(depth).equals(saved.get(depth))) {
                    throw new MismatchException("Some saved positions of depth " + depth + " are missing.");
                }
            }
            return List.of();
        } catch (MismatchException e) {
            if (reopen) {
                List.of("census_cursor", "census_levels", "census_piece")
                        .forEach(table -> jdbc.update("DELETE FROM " + table + " WHERE run_id = ?", run.id()));
                store.runs().saveTotals(run.id(), Totals.NONE, ZERO, 0);
                store.lifecycle().reopen(run.id());
            }
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    /** The start is found while the depth before it is expanded. */
    private static void checkTransfer(Run run, Census.Cursor cursor) {
        BigInteger predicted = CensusKind.planOf(run).transfer();
        boolean found = cursor.transfer() >= 0;
        if (predicted != null
                && (found
                        ? !predicted.equals(BigInteger.valueOf(cursor.transfer()))
                        : run.isCompleted() || predicted.compareTo(BigInteger.valueOf(cursor.depth())) <= 0)) {
            throw new MismatchException("The stored shortest transfer is "
                    + (found ? Integer.toString(cursor.transfer()) : "missing") + ", and should be " + predicted + ".");
        }
    }
}
