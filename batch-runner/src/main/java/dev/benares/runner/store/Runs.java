package dev.benares.runner.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Checksum;
import dev.benares.report.runs.Prediction;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Totals;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Holdable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    private static final int MOST_NAMED = 30;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})\\.\\.(\\d{1,18})");

    private final Database database;
    private final JdbcTemplate jdbc;

    private final StoredKinds kinds;
    private final Lifecycle lifecycle;

    Runs(Database database, StoredKinds kinds, Lifecycle lifecycle) {
        this.kinds = kinds;
        this.lifecycle = lifecycle;
        this.database = database;
        this.jdbc = database.jdbc();
    }

    /** Some rows: the runs that can be read, oldest first, and those that cannot. */
    public record Found(List<Run> runs, List<DamagedRunException> damaged) {
        public List<Long> ids() {
            return Stream.concat(runs.stream().map(Run::id), damaged.stream().map(DamagedRunException::id))
                    .sorted()
                    .toList();
        }

        /** For runs that were asked for by name or id, where a damaged one must not pass for absent. */
        public List<Run> sound() {
            if (!damaged.isEmpty()) {
                throw damaged.get(0);
            }
            return runs;
        }
    }

    /** Every run that can be read, oldest first. One whose process has died shows as interrupted. */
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

    /** Runs that this process holds, as they stand now. One that is still only queued is not read again. */
    public List<Run> refreshed(List<Run> held) {
        LongSummaryStatistics ids = held.stream().mapToLong(Run::id).summaryStatistics();
        return database.reading(() -> {
            Map<Long, Run> begun =
                    where("id BETWEEN ? AND ? AND (status <> 'queued' OR replay_all)", ids.getMin(), ids.getMax())
                            .stream()
                            .collect(Collectors.toMap(Run::id, run -> run));
            return held.stream()
                    .map(run -> requireNonNullElseGet(
                            begun.get(run.id()), () -> run.status() == RunStatus.QUEUED ? run : get(run.id())))
                    .toList();
        });
    }

    public Optional<Run> find(long id) {
        return read("id = ?", id).sound().stream().findFirst();
    }

    /** The runs that an id, a name, a range of ids or {@code latest} stands for; never none. */
    public Found select(String reference) {
        Found found;
        if (reference.equalsIgnoreCase(RunPlan.LATEST)) {
            found = read("id = (SELECT MAX(id) FROM run)");
        } else if (reference.matches("\\d{1,18}")) {
            found = read("id = ?", Long.parseLong(reference));
        } else {
            found = read("name = ?", reference);
            if (found.ids().isEmpty()) {
                found = selectLoosely(reference);
            }
        }
        if (found.ids().isEmpty()) {
            throw unknown(reference);
        }
        return found;
    }

    /** A run's own name comes first, even one that looks like a range. */
    private Found selectLoosely(String reference) {
        Matcher range = RANGE.matcher(reference);
        if (range.matches()) {
            return read("id BETWEEN ? AND ?", Long.parseLong(range.group(1)), Long.parseLong(range.group(2)));
        }
        Object[] names = jdbc
                .query("SELECT DISTINCT name FROM run WHERE name IS NOT NULL", (row, number) -> row.getString(1))
                .stream()
                .filter(reference::equalsIgnoreCase)
                .toArray();
        return read("name IN (NULL" + ", ?".repeat(names.length) + ")", names);
    }

    public Run selectOne(String reference) {
        List<Run> runs = select(reference).sound();
        if (runs.size() > 1) {
            String ids = runs.stream()
                    .limit(MOST_NAMED)
                    .map(run -> Long.toString(run.id()))
                    .collect(Collectors.joining(", ", "", runs.size() > MOST_NAMED ? ", ..." : ""));
            throw new BadInputException(
                    runs.size() + " runs are named '" + reference + "': " + ids + ". Give one of these ids.");
        }
        return runs.get(0);
    }

    private BadInputException unknown(String reference) {
        return new BadInputException("There is no run '" + reference + "' in " + database.location()
                + ". 'benares runs' lists those there are.");
    }

    /** Has the referee play every move singly from now on. */
    public void replayAllFromNow(Run run) {
        jdbc.update("UPDATE run SET replay_all = TRUE WHERE id = ?", run.id());
    }

    /** {@code stored} also counts what lies beyond a gap. */
    public void saveTotals(long id, Totals totals, BigInteger stored, int partsDone) {
        jdbc.update(
                "UPDATE run SET measured = ?, checksum = ?, played_singly = ?, stored = ?, boards_done = ? WHERE id = ?",
                Columns.numeric(totals.measured()),
                totals.checksum().toString(),
                Columns.numeric(totals.playedSingly()),
                Columns.numeric(stored),
                partsDone,
                id);
    }

    public void setPrediction(long id, Prediction prediction) {
        jdbc.update(
                "UPDATE run SET predicted = ?, basis = ?, extent = ? WHERE id = ?",
                Columns.numeric(prediction.count()),
                prediction.basis().toString(),
                Columns.numericOrNull(prediction.length()),
                id);
    }

    /** Whether its own row, or its last attempt's, says so. The row may be damaged. */
    public boolean wasCompleted(long id) {
        return !jdbc.queryForList(
                        "SELECT 1 FROM run r JOIN attempt a ON a.run_id = r.id AND a.number = r.attempts WHERE r.id = ? AND (r.status = 'completed' OR (a.status = 'completed' AND r.status <> 'paused'))",
                        id)
                .isEmpty();
    }

    /**
     * Makes a damaged row readable again, by forgetting what can be worked out from the run's other rows.
     *
     * @throws DatabaseException if the damage is in what the run was asked to do; nothing is changed then
     */
    public Run makeReadable(long id) {
        return database.inRun(id, () -> {
            lifecycle.reopen(id);
            if (where("id = ?", id).isEmpty()) {
                jdbc.update(
                        "UPDATE run SET checksum = ?, tallies = '', measured = GREATEST(measured, 0), basis = 'formula', start_position = '', end_position = '' WHERE id = ?",
                        Checksum.EMPTY.toString(),
                        id);
            }
            try {
                return get(id);
            } catch (DamagedRunException e) {
                throw new DatabaseException(
                        "Run " + id + " cannot be mended, for the damage is in what it was asked to do: " + e.damage()
                                + " Use 'benares restore --last-good', or 'benares delete " + id + "'.",
                        e);
            }
        });
    }

    public void delete(long id) {
        jdbc.update("DELETE FROM run WHERE id = ?", id);
    }

    /** Leaves out those that are damaged. */
    public List<Run> where(String condition, Object... values) {
        return read(condition, values).runs();
    }

    public Found read(String condition, Object... values) {
        return database.reading(() -> {
            List<DamagedRunException> damaged = new ArrayList<>();
            Map<Long, Map<String, BigInteger>> shares = new HashMap<>();
            jdbc.query(
                    "SELECT s.* FROM worker_share s JOIN run r ON r.id = s.run_id WHERE " + condition
                            + " ORDER BY s.moves DESC, s.worker",
                    (RowCallbackHandler)
                            row -> shares.computeIfAbsent(row.getLong("run_id"), id -> new LinkedHashMap<>())
                                    .put(row.getString("worker"), Columns.integer(row, "moves")),
                    values);
            List<Run> runs = new ArrayList<>();
            jdbc.query(
                    SELECT + " WHERE " + condition + " ORDER BY id",
                    (RowCallbackHandler) row -> {
                        try {
                            runs.add(RunRow.read(row, kinds, shares.getOrDefault(row.getLong("id"), Map.of())));
                        } catch (IllegalArgumentException | ArithmeticException e) {
                            damaged.add(new DamagedRunException(row.getLong("id"), e));
                        }
                    },
                    values);
            return new Found(
                    runs.stream()
                            .map(run -> run.status() == RunStatus.RUNNING && !database.isHeld(Holdable.RUN, run.id())
                                    ? run.interrupted()
                                    : run)
                            .toList(),
                    damaged);
        });
    }

    public long count() {
        return requireNonNull(jdbc.queryForObject("SELECT COUNT(*) FROM run", Long.class));
    }
}
