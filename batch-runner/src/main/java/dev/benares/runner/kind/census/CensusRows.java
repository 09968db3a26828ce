package dev.benares.runner.kind.census;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Totals;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tables of a census. Its checksum is the CRC-32C of the depths' sizes, eight bytes each, the highest first. */
record CensusRows(Store store) {

    /**
     * How far a census has come.
     *
     * @param transfer the depth at which the start was found, or -1
     * @param searched that distance by a search, where no formula gives it
     */
    record Cursor(
            int depth,
            int transfer,
            boolean finished,
            @Nullable Integer searched) {}

    Cursor cursor(Run run) {
        return store.sql("SELECT * FROM census_cursor WHERE run_id = ?", run.id())
                .query((row, number) -> new Cursor(
                        row.getInt("depth"),
                        row.getInt("transfer"),
                        row.getBoolean("finished"),
                        row.getObject("searched", Integer.class)))
                .optional()
                .orElse(new Cursor(-1, -1, false, null));
    }

    /** What the shortest transfer is held against, if anything. */
    @Nullable
    BigInteger predictedTransfer(Run run) {
        Integer searched = cursor(run).searched();
        return searched == null ? CensusKind.planOf(run).transfer() : BigInteger.valueOf(searched);
    }

    /** The distance that a solve of the same tower found by its search. */
    @Nullable
    Integer searchedBefore(Run run) {
        return store.runs().searchedOfSize(run.plan().puzzle().size()).stream()
                .map(Run::plan)
                .filter(plan -> plan.puzzle().equals(run.plan().puzzle()) && plan.whole() && !plan.isSearching())
                .map(plan -> plan.length().intValueExact())
                .findFirst()
                .orElse(null);
    }

    List<Long> levels(Run run) {
        try {
            return store
                    .sql("SELECT sizes FROM census_levels WHERE run_id = ? ORDER BY run_id, last_depth", run.id())
                    .query(String.class)
                    .list()
                    .stream()
                    .flatMap(sizes -> Arrays.stream(sizes.split(",")))
                    .map(Long::valueOf)
                    .toList();
        } catch (NumberFormatException e) {
            throw new MismatchException("The sizes of the depths are damaged.", e);
        }
    }

    /** Returns the positions that this added. */
    BigInteger save(long id, Cursor cursor, List<Long> levels) {
        store.sql("DELETE FROM census_cursor WHERE run_id = ?", id).update();
        store.sql(
                        "INSERT INTO census_cursor (run_id, depth, transfer, finished, searched) VALUES (?, ?, ?, ?, ?)",
                        id,
                        cursor.depth(),
                        cursor.transfer(),
                        cursor.finished(),
                        cursor.searched())
                .update();
        if (!levels.isEmpty()) {
            store.sql(
                            "INSERT INTO census_levels (run_id, last_depth, sizes) VALUES (?, ?, ?)",
                            id,
                            cursor.depth(),
                            levels.stream().map(String::valueOf).collect(Collectors.joining(",")))
                    .update();
        }
        Totals before = store.runs().get(id).totals();
        Totals totals = extend(before, levels);
        store.runs().saveTotals(id, totals, totals.measured(), 0);
        return totals.measured().subtract(before.measured());
    }

    private static Totals extend(Totals totals, List<Long> levels) {
        ByteBuffer sizes = ByteBuffer.allocate(levels.size() * Long.BYTES);
        levels.forEach(sizes::putLong);
        return totals.plus(
                BigInteger.valueOf(levels.stream().mapToLong(size -> size).sum()), sizes.array(), ZERO);
    }

    /** Compares the depths with the totals. With {@code reopen}, a damaged census starts afresh. */
    List<String> verify(Run run, boolean reopen) {
        try {
            List<Long> levels = levels(run);
            Cursor cursor = cursor(run);
            if (!extend(Totals.NONE, levels).equals(run.totals()) || levels.size() != cursor.depth() + 1) {
                throw new MismatchException("The run's totals are not the sum of its depths.");
            }
            checkTransfer(run, cursor);
            return List.of();
        } catch (MismatchException e) {
            if (reopen) {
                List.of("census_cursor", "census_levels")
                        .forEach(table -> store.sql("DELETE FROM " + table + " WHERE run_id = ?", run.id())
                                .update());
                store.runs().saveTotals(run.id(), Totals.NONE, ZERO, 0);
                store.lifecycle().reopen(run.id());
            }
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    private void checkTransfer(Run run, Cursor cursor) {
        BigInteger predicted = predictedTransfer(run);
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
