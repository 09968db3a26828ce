package dev.benares.store;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import dev.benares.database.Database;
import dev.benares.engine.PuzzleSpec;
import dev.benares.engine.SolvingMethod;
import dev.benares.moves.BadInputException;
import dev.benares.moves.Checksum;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Position;
import dev.benares.moves.Stretch;
import dev.benares.moves.Words;
import dev.benares.runs.BoardBatch;
import dev.benares.runs.Effort;
import dev.benares.runs.Run;
import dev.benares.runs.RunPlan;
import dev.benares.runs.RunStatus;
import dev.benares.runs.StoreMode;
import dev.benares.runs.Verdict;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The table {@code run}. */
public final class Runs {
    private static final String SELECT = """
            SELECT r.*,
                   (SELECT threads FROM attempt a WHERE a.run_id = r.id AND a.number = r.attempts) AS threads,
                   (SELECT SUM(nanos) FROM attempt a WHERE a.run_id = r.id) AS nanos,
                   (SELECT SUM(cpu_nanos) FROM attempt a WHERE a.run_id = r.id) AS cpu_nanos
            FROM run r
            """;

    private final Database database;
    private final JdbcTemplate jdbc;
    private final Attempts attempts;
    private final Clock clock;

    Runs(Database database, Attempts attempts, Clock clock) {
        this.database = database;
        this.jdbc = database.jdbc();
        this.attempts = attempts;
        this.clock = clock;
    }

    /** Every run, oldest first. One whose process has died shows as interrupted. */
    public List<Run> all() {
        return where("TRUE");
    }

    public List<Run> unfinished() {
        return where("status <> 'completed'");
    }

    /** The runs that were queued by the same command as this one. */
    public List<Run> seriesOf(Run run) {
        return where("series = (SELECT series FROM run WHERE id = ?)", run.id());
    }

    public Run get(long id) {
        return find(id).orElseThrow(() -> unknown(Long.toString(id)));
    }

    public Optional<Run> find(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** The runs that an id, a name or {@code latest} stands for; never none. */
    public List<Run> select(String reference) {
        List<Run> runs;
        if (reference.equalsIgnoreCase(RunPlan.LATEST)) {
            runs = where("id = (SELECT MAX(id) FROM run)");
        } else if (reference.matches("\\d{1,18}")) {
            runs = where("id = ?", Long.parseLong(reference));
        } else {
            runs = where("name = ?", reference);
            if (runs.isEmpty()) {
                runs = where("name IS NOT NULL").stream()
                        .filter(run -> reference.equalsIgnoreCase(run.plan().name()))
                        .toList();
            }
        }
        if (runs.isEmpty()) {
            throw unknown(reference);
        }
        return runs;
    }

    public Run selectOne(String reference) {
        List<Run> runs = select(reference);
        if (runs.size() > 1) {
            String ids = runs.stream().map(run -> Long.toString(run.id())).collect(Collectors.joining(", "));
            throw new BadInputException(
                    runs.size() + " runs are named '" + reference + "': " + ids + ". Give one of these ids.");
        }
        return runs.get(0);
    }

    private BadInputException unknown(String reference) {
        return new BadInputException("There is no run '" + reference + "' in " + database.location()
                + ". 'benares runs' lists those there are.");
    }

    /**
     * Adds a run that has done nothing yet.
     *
     * @param sibling a run of the series that it joins; null starts a series
     */
    public Run queue(RunPlan plan, Position start, @Nullable Run sibling) {
        PuzzleSpec puzzle = plan.puzzle();
        BoardBatch batch = plan.batch();
        jdbc.update(
                """
                INSERT INTO run (series, name, puzzle, size, rule, pegs, own_start, own_goal, method, store, replay_all,
                                 first_move, predicted, whole, created_at, checksum, start_position, end_position,
                                 box, boards, lower_bound, boards_digest, status, verdict)
                VALUES (0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'queued', 'partial')
                """,
                plan.name(),
                puzzle.family(),
                puzzle.size(),
                puzzle.rule(),
                puzzle.pegs(),
                puzzle.start(),
                puzzle.goal(),
                plan.method().toString(),
                plan.store().toString(),
                plan.replayAll(),
                Columns.numeric(plan.range().first()),
                Columns.numeric(plan.predicted()),
                plan.whole(),
                Columns.timestamp(clock.instant()),
                Checksum.EMPTY.toString(),
                start.places(),
                start.places(),
                puzzle.box(),
                batch == null ? null : batch.boards(),
                plan.isLowerBound(),
                batch == null ? null : batch.digest());
        long id = requireNonNull(jdbc.queryForObject("SELECT MAX(id) FROM run", Long.class));
        jdbc.update(
                "UPDATE run SET series = COALESCE((SELECT series FROM run WHERE id = ?), id) WHERE id = ?",
                sibling == null ? 0 : sibling.id(),
                id);
        return get(id);
    }

    /** Has the referee play every move singly from now on. */
    public void replayAllFromNow(Run run) {
        jdbc.update("UPDATE run SET replay_all = TRUE WHERE id = ?", run.id());
    }

    void saveProgress(long id, Stretch done, BigInteger stored) {
        jdbc.update(
                """
                UPDATE run SET measured = ?, checksum = ?, tallies = ?, end_position = ?, played_singly = ?, stored = ?
                WHERE id = ?
                """,
                Columns.numeric(done.range().count()),
                done.checksum().toString(),
                done.tallies().toString(),
                done.end().places(),
                Columns.numeric(done.playedSingly()),
                Columns.numeric(stored),
                id);
    }

    /** Forgets the run's totals, so that its next attempt adds them up from its chunks. */
    void reopen(Run run) {
        saveProgress(
                run.id(), Stretch.empty(run.plan().range().first(), run.done().start()), ZERO);
        jdbc.update(
                "UPDATE run SET status = 'paused', verdict = 'partial', merged_through = 0, boards_done = 0 WHERE id = ?",
                run.id());
    }

    /** Changes whenever chunks of the run are merged. */
    BigInteger mergedThrough(Run run) {
        return requireNonNull(
                        jdbc.queryForObject("SELECT merged_through FROM run WHERE id = ?", BigDecimal.class, run.id()))
                .toBigInteger();
    }

    void delete(long id) {
        jdbc.update("DELETE FROM run WHERE id = ?", id);
    }

    private List<Run> where(String condition, Object... values) {
        return database.inTransaction(() -> {
            attempts.noticeDeaths();
            Map<Long, Map<String, BigInteger>> shares = new HashMap<>();
            jdbc.query(
                    "SELECT s.* FROM worker_share s JOIN run r ON r.id = s.run_id WHERE " + condition
                            + " ORDER BY s.moves DESC, s.worker",
                    (RowCallbackHandler)
                            row -> shares.computeIfAbsent(row.getLong("run_id"), id -> new LinkedHashMap<>())
                                    .put(row.getString("worker"), Columns.integer(row, "moves")),
                    values);
            return jdbc.query(
                    SELECT + " WHERE " + condition + " ORDER BY id",
                    (row, number) -> run(row, shares.getOrDefault(row.getLong("id"), Map.of())),
                    values);
        });
    }

    private static Run run(ResultSet row, Map<String, BigInteger> shares) throws SQLException {
        BigInteger first = Columns.integer(row, "first_move");
        RunPlan plan = new RunPlan(
                row.getString("name"),
                new PuzzleSpec(
                        row.getString("puzzle"),
                        row.getInt("size"),
                        row.getString("rule"),
                        row.getInt("pegs"),
                        row.getString("own_start"),
                        row.getString("own_goal"),
                        row.getString("box")),
                Words.parse(SolvingMethod.class, row.getString("method")),
                Words.parse(StoreMode.class, row.getString("store")),
                row.getBoolean("replay_all"),
                new MoveRange(first, Columns.integer(row, "predicted")),
                row.getBoolean("whole"),
                row.getObject("boards") == null
                        ? null
                        : new BoardBatch(
                                row.getInt("boards"), row.getBoolean("lower_bound"), row.getString("boards_digest")));
        Effort effort = new Effort(
                row.getInt("attempts"),
                row.getInt("threads"),
                Columns.integer(row, "stored"),
                row.getInt("boards_done"),
                Columns.duration(row, "nanos"),
                Columns.duration(row, "cpu_nanos"),
                Columns.instantOrNull(row, "last_checkpoint"),
                shares);
        return new Run(
                row.getLong("id"),
                plan,
                Words.parse(RunStatus.class, row.getString("status")),
                Words.parse(Verdict.class, row.getString("verdict")),
                row.getString("failure"),
                Columns.stretch(row, new MoveRange(first, Columns.integer(row, "measured"))),
                effort);
    }
}
