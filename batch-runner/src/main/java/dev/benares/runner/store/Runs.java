package dev.benares.runner.store;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Checksum;
import dev.benares.core.proof.Proof;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.Totals;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.judgement.JudgedColumns;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The table {@code run}. */
public final class Runs {
    private static final String SELECT = """
            SELECT r.*,
                   (SELECT threads FROM attempt a WHERE a.run_id = r.id AND a.number = r.attempts) AS threads,
                   (SELECT SUM(nanos) FROM attempt a WHERE a.run_id = r.id) AS nanos,
                   (SELECT SUM(cpu_nanos) FROM attempt a WHERE a.run_id = r.id) AS cpu_nanos,
                (SELECT CASE WHEN MIN(%1$s) = MAX(%1$s) THEN MIN(%1$s) END FROM attempt a WHERE a.run_id = r.id AND a.moves > 0) AS setting
            FROM run r
            """.formatted(
                    "CONCAT(COALESCE(a.processor || ', Java ' || a.java, a.machine), ', Benares ' || a.version, ', threads: ', a.threads)");

    private static final int IDS_AT_ONCE = 200;
    private final Database database;

    private final StoredKinds kinds;
    private final Lifecycle lifecycle;
    private final Judging judging;

    Runs(Database database, StoredKinds kinds, Lifecycle lifecycle, Judging judging) {
        this.kinds = kinds;
        this.judging = judging;
        this.lifecycle = lifecycle;
        this.database = database;
    }

    /** Some rows: the runs that can be read, oldest first, and those that cannot. */
    public record Found(List<Run> runs, List<DamagedRunException> damaged) {
        public List<Long> ids() {
            return Stream.concat(runs.stream().map(Run::id), damaged.stream().map(DamagedRunException::id))
                    .sorted()
                    .toList();
        }

        /** A sentence for each run whose row cannot be read, with the remedy. */
        public List<String> damageReports() {
            return damaged.stream().map(run -> String.valueOf(run.getMessage())).toList();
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

    /** Those of which {@link Run#needsWork} holds. */
    public List<Run> unfinished() {
        return where("(status <> 'completed' OR (prove AND proof_hash IS NULL))");
    }

    /** Those that differ from their user's prediction, or from that of their series. */
    public List<Run> findings() {
        return Stream.concat(
                        where("verdict = 'mismatch'").stream().filter(Run::isFinding),
                        where(
                                        "series_formula > '' AND own_prediction IS NULL AND formula_value <> CAST(measured AS VARCHAR)")
                                .stream()
                                .filter(run -> run.judged().refutesPrediction()))
                .toList();
    }

    /** Judges a run's whole series from its facts, and trusts nothing that was stored of its rulings. */
    public void judgeAfresh(long id) {
        judging.judge(judging.seriesOf(id).stream().toList());
    }

    /** In the order of the ids. Leaves out any that has gone, or is damaged. */
    public List<Run> withIds(List<Long> ids) {
        Map<Long, Run> runs = new HashMap<>();
        for (int from = 0; from < ids.size(); from += IDS_AT_ONCE) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + IDS_AT_ONCE));
            where("id IN (?" + ", ?".repeat(some.size() - 1) + ")", some.toArray())
                    .forEach(run -> runs.put(run.id(), run));
        }
        return ids.stream().filter(runs::containsKey).map(runs::get).toList();
    }

    /** The runs that were queued by the same command as this one. */
    public List<Run> queuedWith(Run run) {
        return where("series = (SELECT series FROM run WHERE id = ?)", run.id());
    }

    /** The series that a run is in, if it is in one. */
    public Optional<Series> seriesOf(Run run) {
        PuzzleSpec spec = run.plan().puzzle();
        String arcs = spec.arcs();
        return Series.around(
                run,
                arcs == null
                        ? where(
                                "arcs IS NULL AND puzzle = ? AND rule = ? AND COALESCE(name, '') = ?",
                                spec.family(),
                                spec.rule(),
                                Objects.toString(run.plan().name(), ""))
                        : where("arcs = ?", arcs));
    }

    public Run get(long id) {
        return find(id).orElseThrow(() -> new RunReferences(database, this).unknown(Long.toString(id)));
    }

    public Optional<Run> find(long id) {
        return read("id = ?", id).sound().stream().findFirst();
    }

    public void setOverMemory(long id, long allowed) {
        database.sql("UPDATE run SET over_memory = ? WHERE id = ?", allowed, id).update();
    }

    /** {@code stored} also counts what lies beyond a gap. */
    public void saveTotals(long id, Totals totals, BigInteger stored, int partsDone) {
        database.sql(
                        "UPDATE run SET measured = ?, checksum = ?, played_singly = ?, stored = ?, boards_done = ? WHERE id = ?",
                        Columns.numeric(totals.measured()),
                        totals.checksum().toString(),
                        Columns.numeric(totals.playedSingly()),
                        Columns.numeric(stored),
                        partsDone,
                        id)
                .update();
    }

    /** Stores what Benares itself expects of a run, as once its search has ended. */
    public void setUsual(long id, Prediction usual) {
        database.sql(
                        "UPDATE run SET expected = ?, ground = ?, extent = ? WHERE id = ?",
                        Columns.numeric(usual.count()),
                        usual.basis().toString(),
                        Columns.numericOrNull(usual.length()),
                        id)
                .update();
        judging.judge(id);
    }

    /** Stores the record of a proof that was accepted; null drops a damaged one. */
    public void setProof(long id, @Nullable Proof proof) {
        database.sql(
                        "UPDATE run SET prove = TRUE, proof_bound = ?, proof_hash = ?, proof_seal = ? WHERE id = ?",
                        proof == null ? null : Columns.numericOrNull(proof.bound()),
                        proof == null ? null : proof.sha256(),
                        proof == null ? null : JudgedColumns.sealOf(proof),
                        id)
                .update();
        judging.judge(id);
    }

    /** For a record that fits its seal, and yet is not that of the proof. Every later check then finds it damaged. */
    public void breakProofSeal(long id) {
        database.sql("UPDATE run SET proof_seal = '' WHERE id = ?", id).update();
    }

    /** Whether its own row, or its last attempt's, says so. The row may be damaged. */
    public boolean wasCompleted(long id) {
        return !database.sql(
                        "SELECT 1 FROM run r JOIN attempt a ON a.run_id = r.id AND a.number = r.attempts WHERE r.id = ? AND (r.status = 'completed' OR r.proving OR (a.status = 'completed' AND r.status <> 'paused'))",
                        id)
                .query()
                .listOfRows()
                .isEmpty();
    }

    /**
     * Makes a damaged row readable again, by forgetting what can be worked out from the run's other rows.
     *
     * @throws DatabaseException if the damage is in what the run was asked to do; nothing is changed then
     */
    public Run makeReadable(long id) {
        return database.inTransaction(() -> {
            lifecycle.reopen(id);
            if (where("id = ?", id).isEmpty()) {
                database.sql(
                                "UPDATE run SET checksum = ?, tallies = '', measured = GREATEST(measured, 0), ground = 'formula', start_position = '', end_position = '' WHERE id = ?",
                                Checksum.EMPTY.toString(),
                                id)
                        .update();
                judging.judge(id);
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

    /** Call it within {@link Database#inTransaction}. */
    public void delete(List<Long> ids) {
        List<SeriesKey> series =
                ids.stream().flatMap(id -> judging.seriesOf(id).stream()).toList();
        ids.forEach(id -> database.sql("DELETE FROM run WHERE id = ?", id).update());
        judging.judge(series);
    }

    public Found everything() {
        return read("TRUE");
    }

    /** Every run, without the threads, times and setting of its attempts, which are half the cost of reading. */
    public Found everythingUntimed() {
        return readBy("SELECT r.*, " + RunRow.NO_ATTEMPTS + " FROM run r", "TRUE");
    }

    /** Every run that is unreadable or {@code wanted}, and some others. The test must depend on no id and no time. */
    public Found including(Predicate<Run> wanted) {
        return database.reading(() -> new AlikeRuns(database, kinds).including(wanted, this));
    }

    public Found between(long first, long last) {
        return read("id BETWEEN ? AND ?", first, last);
    }

    /** Those that are unfinished, or differ from their prediction. */
    public Found unsettledBetween(long first, long last) {
        return read("id BETWEEN ? AND ? AND (status <> 'completed' OR verdict = 'mismatch')", first, last);
    }

    public Found runningOrInterrupted() {
        return read("status IN ('running', 'interrupted')");
    }

    /** Those that are running, or have had an event since. Runs that are queued, renamed or merged together share the first one's event. */
    public List<Found> changedAfter(long event) {
        return List.of(
                read("status = 'running'"),
                read(
                        "id >= (SELECT MIN(run_id) FROM event WHERE id > ? AND kind IN ('queued', 'renamed', 'merged'))",
                        event),
                read("id IN (SELECT run_id FROM event WHERE id > ?)", event));
    }

    /** Empty if it has gone, or its row is damaged. */
    public Optional<Run> readable(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** Those of some runs that are still there, and whose rows can be read. */
    public List<Run> readable(List<Long> ids) {
        return where("id IN (?" + ", ?".repeat(ids.size() - 1) + ")", ids.toArray());
    }

    /** Empty unless this attempt is the run's latest, and has not ended. */
    public Optional<Run> ofLiveAttempt(AttemptId attempt) {
        return where("id = ? AND attempts = ? AND status = 'running'", attempt.run(), attempt.number()).stream()
                .findFirst();
    }

    public List<Run> searchedOfSize(int size) {
        return where("ground = 'search' AND size = ?", size);
    }

    /** A run that stores rows is left out, since its chunks take no space to speak of beside them. */
    public List<Run> withUnmergedChunks(int fewest) {
        return where("unmerged >= ? AND store <> 'rows'", fewest);
    }

    public Set<Long> ids() {
        return database.sql("SELECT id FROM run").query(Long.class).set();
    }

    /** Those that were last worked on, or else queued, before then. */
    public Set<Long> idleSince(Instant then) {
        return database.sql(
                        "SELECT id FROM run WHERE COALESCE(last_checkpoint, created_at) < ?", Columns.timestamp(then))
                .query(Long.class)
                .set();
    }

    /** Leaves out those that are damaged. */
    private List<Run> where(String condition, Object... values) {
        return read(condition, values).runs();
    }

    Found read(String condition, Object... values) {
        return readBy(SELECT, condition, values);
    }

    private Found readBy(String select, String condition, Object... values) {
        return database.reading(() -> {
            List<DamagedRunException> damaged = new ArrayList<>();
            Map<Long, Map<String, BigInteger>> shares = new HashMap<>();
            database.sql(
                            "SELECT s.* FROM worker_share s JOIN run r ON r.id = s.run_id WHERE " + condition
                                    + " ORDER BY s.moves DESC, s.worker",
                            values)
                    .query((RowCallbackHandler)
                            row -> shares.computeIfAbsent(row.getLong("run_id"), id -> new LinkedHashMap<>())
                                    .put(row.getString("worker"), Columns.integer(row, "moves")));
            List<Run> runs = new ArrayList<>();
            database.sql(select + " WHERE " + condition + " ORDER BY id", values)
                    .query((RowCallbackHandler) row -> {
                        try {
                            runs.add(RunRow.read(row, kinds, shares.getOrDefault(row.getLong("id"), Map.of())));
                        } catch (IllegalArgumentException | ArithmeticException e) {
                            damaged.add(new DamagedRunException(row.getLong("id"), e));
                        }
                    });
            return new Found(
                    runs.stream()
                            .map(run ->
                                    run.workStatus() == RunStatus.RUNNING && !database.isHeld(Holdable.RUN, run.id())
                                            ? run.interrupted()
                                            : run)
                            .toList(),
                    damaged);
        });
    }

    public long count() {
        return database.sql("SELECT COUNT(*) FROM run").query(Long.class).single();
    }
}
