package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Regrouping;
import dev.benares.core.engine.Verifier;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.Timing;
import dev.benares.runner.database.Columns;
import dev.benares.runner.store.AttemptId;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Merges a run's old chunks into one for each hour of each attempt, keeping their counts, checksums and times. */
final class ChunkMerger {
    private static final Duration OLD = Duration.ofMinutes(10);

    /** The most rows in one transaction. */
    private static final int PAGE = 400;

    private final MoveTables tables;

    private final long run;
    private final boolean keepsMoves;
    private final Regrouping regrouping;
    private final Verifier verifier;
    private final Instant oldBefore;
    private final Set<String> savedSegments = new HashSet<>();

    private record Row(ChunkRow chunk, Timing timing) {
        Instant hour() {
            return timing.startedAt().truncatedTo(ChronoUnit.HOURS);
        }
    }

    ChunkMerger(MoveTables tables, Run run, Puzzle puzzle, Instant now) {
        this.tables = tables;

        this.run = run.id();
        this.keepsMoves = run.plan().store() != StoreMode.COUNTS;
        this.regrouping = new Regrouping(puzzle);
        this.verifier = new Verifier(puzzle);
        this.oldBefore = now.minus(OLD);
    }

    /** Merges a page of rows, whole or not at all. Returns whether there may be more. */
    boolean mergeSome() {
        return tables.database().inRun(run, () -> {
            // From the last row of the previous page, which may still grow, and never past the unbroken stretch.
            List<Row> rows = tables
                    .store()
                    .sql(
                            "SELECT merged_through, first_move + measured AS next_move FROM run WHERE id = ? FOR UPDATE",
                            run)
                    .query((row, number) -> MoveRange.between(
                            Columns.integer(row, "merged_through").max(ONE), Columns.integer(row, "next_move")))
                    .list()
                    .stream()
                    .flatMap(range -> tables
                            .store()
                            .sql(
                                    "SELECT * FROM chunk WHERE run_id = ? AND last_move BETWEEN ? AND ? ORDER BY run_id, last_move LIMIT ?",
                                    run,
                                    Columns.numeric(range.first()),
                                    Columns.numeric(range.last()),
                                    PAGE)
                            .query((row, number) -> new Row(Chunks.chunk(row), Chunks.timing(row)))
                            .list()
                            .stream())
                    .takeWhile(row -> row.timing().startedAt().isBefore(oldBefore))
                    .toList();
            if (rows.size() < 2) {
                return false;
            }
            int first = 0;
            for (int next = 1; next <= rows.size(); next++) {
                if (next == rows.size() || !belongTogether(rows.get(next - 1), rows.get(next))) {
                    merge(rows.subList(first, next));
                    first = next;
                }
            }
            tables.store()
                    .sql(
                            "UPDATE run SET merged_through = ?, unmerged = GREATEST(0, unmerged - ?) WHERE id = ?",
                            Columns.numeric(
                                    rows.get(rows.size() - 1).chunk().range().last()),
                            rows.size() - 1,
                            run)
                    .update();
            return rows.size() == PAGE;
        });
    }

    /** A damaged row is left alone, for {@code verify} to name. */
    private boolean belongTogether(Row one, Row next) {
        return one.timing().attempt() == next.timing().attempt()
                && one.hour().equals(next.hour())
                && one.chunk().figures() != null
                && next.chunk().figures() != null
                && one.chunk().stretch().meets(next.chunk().stretch());
    }

    private void merge(List<Row> rows) {
        if (rows.size() < 2
                || (keepsMoves
                        && rows.stream()
                                .anyMatch(row -> regrouping
                                        .recognise(
                                                row.chunk().range(), row.chunk().segmentIds())
                                        .isEmpty()))) {
            return;
        }
        Stretch sum = rows.stream()
                .map(row -> row.chunk().stretch())
                .reduce(Stretch::followedBy)
                .orElseThrow();
        CheckedMoves moves = new CheckedMoves(sum, regrouping.segmentsOf(sum.range()));
        try {
            verifier.verify(moves);
        } catch (MismatchException e) {
            return;
        }
        List<Segment> segments = keepsMoves ? moves.segments() : List.of();
        segments.forEach(segment -> tables.segments().save(segment, savedSegments));
        tables.chunks().deleteEndingWithin(run, sum.range());
        Timing first = rows.get(0).timing();
        tables.chunks()
                .insert(
                        new AttemptId(run, first.attempt()),
                        new TimedMoves(
                                moves, first.startedAt(), total(rows, Timing::elapsed), total(rows, Timing::cpu)),
                        segments);
    }

    private static Duration total(List<Row> rows, Function<Timing, Duration> time) {
        return rows.stream().map(Row::timing).map(time).reduce(Duration.ZERO, Duration::plus);
    }
}
