package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ONE;

import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import dev.benares.core.runs.Timing;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.store.AttemptId;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The table {@code chunk}. */
final class Chunks {
    private static final int PAGE = 200;

    private final Database database;

    Chunks(Database database) {
        this.database = database;
    }

    /** The chunks that reach into a range, in order. They are fetched in pages, so no turn is held between them. */
    Iterable<ChunkRow> within(long run, MoveRange range) {
        // A short range is seldom more than a chunk or two.
        int size = range.count().min(BigInteger.valueOf(PAGE)).max(ONE).intValue();
        return () -> new Paged<ChunkRow>(
                size,
                last -> page(
                        run,
                        last == null ? range : MoveRange.between(last.range().next(), range.next()),
                        size));
    }

    /** The same, among a run's chunks that have been read. */
    static List<ChunkRow> within(List<ChunkRow> chunks, MoveRange range) {
        return chunks.stream()
                .filter(chunk -> !range.isEmpty()
                        && chunk.range().next().compareTo(range.first()) > 0
                        && chunk.range().first().compareTo(range.next()) < 0)
                .toList();
    }

    /** The parts of a range that no chunk covers. */
    List<MoveRange> gaps(long run, MoveRange range) {
        List<MoveRange> gaps = new ArrayList<>();
        BigInteger next = range.first();
        for (ChunkRow chunk : within(run, range)) {
            gaps.add(MoveRange.between(next, chunk.range().first()));
            next = chunk.range().next();
        }
        gaps.add(MoveRange.between(next, range.next()));
        return gaps.stream().filter(gap -> !gap.isEmpty()).toList();
    }

    /** The times of a run's chunks, in the order of their moves. */
    Iterable<Timing> timings(long run) {
        int pageSize = 25 * PAGE;
        return () -> new Paged<Timing>(
                pageSize,
                last -> database.sql(
                                """
            SELECT attempt, first_move, last_move, started_at, nanos, cpu_nanos FROM chunk
            WHERE run_id = ? AND last_move >= ? ORDER BY run_id, last_move LIMIT ?
            """,
                                run,
                                Columns.numeric(
                                        last == null ? ONE : last.range().next()),
                                pageSize)
                        .query((row, number) -> timing(row))
                        .list());
    }

    public boolean overlapsAny(long run, MoveRange range) {
        return !page(run, range, 1).isEmpty();
    }

    /** The moves in the chunks that end within a range. */
    BigInteger movesWithin(long run, MoveRange range) {
        return database.sql(
                        "SELECT COALESCE(SUM(last_move - first_move + 1), 0) FROM chunk WHERE run_id = ? AND last_move BETWEEN ? AND ?",
                        run,
                        Columns.numeric(range.first()),
                        Columns.numeric(range.last()))
                .query(BigDecimal.class)
                .single()
                .toBigIntegerExact();
    }

    void deleteEndingWithin(long run, MoveRange range) {
        database.sql(
                        "DELETE FROM chunk WHERE run_id = ? AND last_move BETWEEN ? AND ?",
                        run,
                        Columns.numeric(range.first()),
                        Columns.numeric(range.last()))
                .update();
    }

    void insert(AttemptId attempt, TimedMoves chunk, List<Segment> segments) {
        Stretch stretch = chunk.moves().stretch();
        database.sql(
                        """
                INSERT INTO chunk (run_id, first_move, last_move, attempt, checksum, tallies, start_position,
                                   end_position, played_singly, segments, started_at, nanos, cpu_nanos)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                        attempt.run(),
                        Columns.numeric(chunk.range().first()),
                        Columns.numeric(chunk.range().last()),
                        attempt.number(),
                        stretch.checksum().toString(),
                        stretch.tallies().toString(),
                        stretch.start().places(),
                        stretch.end().places(),
                        Columns.numeric(stretch.playedSingly()),
                        Segment.idsOf(segments),
                        Columns.timestamp(chunk.startedAt()),
                        chunk.elapsed().toNanos(),
                        chunk.cpu().toNanos())
                .update();
    }

    private List<ChunkRow> page(long run, MoveRange range, int limit) {
        if (range.isEmpty()) {
            return List.of();
        }
        List<ChunkRow> rows = database.sql(
                        "SELECT * FROM chunk WHERE run_id = ? AND last_move >= ? ORDER BY run_id, last_move LIMIT ?",
                        run,
                        Columns.numeric(range.first()),
                        limit)
                .query((row, number) -> chunk(row))
                .list();
        return rows.stream()
                .filter(row -> row.range().first().compareTo(range.next()) < 0)
                .toList();
    }

    /** Never empty, however damaged the row: paging must move on. */
    private static MoveRange range(ResultSet row) throws SQLException {
        BigInteger last = Columns.integer(row, "last_move");
        return MoveRange.between(Columns.integer(row, "first_move").min(last).max(ONE), last.add(ONE));
    }

    static Timing timing(ResultSet row) throws SQLException {
        return new Timing(
                row.getInt("attempt"),
                range(row),
                Columns.instant(row, "started_at"),
                Columns.duration(row, "nanos"),
                Columns.duration(row, "cpu_nanos"));
    }

    static ChunkRow chunk(ResultSet row) throws SQLException {
        MoveRange range = range(row);
        try {
            return new ChunkRow(range, stretch(row, range), Segments.splitIds(row.getBytes("segments")));
        } catch (IllegalArgumentException e) {
            return new ChunkRow(range, null, List.of());
        }
    }

    /** Throws {@link IllegalArgumentException} if a column cannot be read. */
    static Stretch stretch(ResultSet row, MoveRange range) throws SQLException {
        return new Stretch(
                range,
                Checksum.parse(row.getString("checksum")),
                Tallies.parse(row.getString("tallies")),
                new Position(row.getString("start_position")),
                new Position(row.getString("end_position")),
                Columns.integer(row, "played_singly"));
    }
}
