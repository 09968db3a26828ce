package dev.benares.runner.database.judgement;

import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.Verdict;
import dev.benares.core.runs.judgement.Facts;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.core.runs.judgement.Judged;
import dev.benares.core.runs.judgement.Judgement;
import dev.benares.core.runs.judgement.Ruling;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Stores what {@link Judgement} says. Whichever transaction changes a run's facts calls this before it commits, and nothing else changes a
 * run's {@code predicted}, {@code basis} or {@code verdict}.
 */
public record Rulings(JdbcTemplate jdbc) {
    /**
     * A run whose ruling has changed.
     *
     * @param before null if that could not be read
     */
    public record Change(Judged now, @Nullable Ruling before) {
        public long run() {
            return now.facts().id();
        }

        /** Whether its user's prediction fails at its count, and did not before with that figure. */
        public boolean isNewFinding() {
            return now.refutesPrediction()
                    && (before == null
                            || before.verdict() == Verdict.PARTIAL
                            || !Objects.equals(before.guess(), now.ruling().guess()));
        }

        /** Whether a complete count has come to differ from its prediction, or now differs from another one. */
        public boolean isNewMismatch() {
            Ruling ruling = now.ruling();
            return now.facts().count() != null
                    && ruling.verdict() == Verdict.MISMATCH
                    && (before == null
                            || before.verdict() != Verdict.MISMATCH
                            || !Objects.equals(before.predicted(), ruling.predicted()));
        }
    }

    private record Row(
            Facts facts, @Nullable SeriesKey key, @Nullable Ruling stored) {
        @Nullable
        Guess guess() {
            return stored == null ? null : stored.guess();
        }
    }

    /** Reads a column or a row that may be damaged. */
    private interface Reader<T> {
        T read() throws SQLException;
    }

    /** After a change to a run's facts that leaves its series' terms as they are. */
    public List<Change> judge(long run) {
        return judge(run, row -> false);
    }

    /** After a run has become a term, or ceased to be one. The rest of its series is read only where a formula may build on it. */
    public List<Change> judgeTerm(long run) {
        return judge(run, row -> {
            Guess guess = row.guess();
            SeriesKey key = row.key();
            // A run of size 0 holds the guess of only one of the series that share it.
            return row.facts().size() == 0
                    ? key != null && mayHavePrediction(key)
                    : guess != null && guess.usesEarlierTerms();
        });
    }

    private List<Change> judge(long run, Predicate<Row> bearsOnOthers) {
        List<Change> changes = new ArrayList<>();
        for (Row row : read("id = ?", run)) {
            Guess guess = row.guess();
            SeriesKey key = row.key();
            changes.addAll(
                    key != null && (row.stored() == null || bearsOnOthers.test(row))
                            ? judge(List.of(key))
                            : save(changes(
                                    List.of(row),
                                    facts -> Judgement.ofRun(
                                            facts, guess == null ? null : guess.recomputed(facts.size())))));
        }
        return changes;
    }

    /** False only if no run of the series is held to a prediction yet. It costs nothing for a series' other runs. */
    public boolean mayHavePrediction(SeriesKey key) {
        String arcs = key.puzzle().arcs();
        // COALESCE keeps the index of arcs from being chosen, in which all built-in solutions are alike.
        String ways = arcs == null ? "COALESCE(arcs, '') = ?" : "arcs = ?";
        return !jdbc.queryForList(
                        "SELECT id FROM run WHERE series_formula > '' AND COALESCE(name, '') = ? AND " + ways
                                + " LIMIT 1",
                        Objects.toString(key.name(), ""),
                        Objects.toString(arcs, ""))
                .isEmpty();
    }

    /** After runs of these series were added or deleted, or given other predictions. */
    public List<Change> judge(Collection<SeriesKey> series) {
        return save(series.stream()
                .map(SeriesKey::withoutEnds)
                .distinct()
                .flatMap(key -> changesAmong(around(key)).stream())
                .toList());
    }

    /** The rest of a run's series. */
    public List<Change> judgeOthers(long run) {
        return save(seriesOf(run).stream()
                .flatMap(key -> changesAmong(around(key.withoutEnds())).stream())
                .filter(change -> change.run() != run)
                .toList());
    }

    public void judgeAll() {
        save(changesAmong(read("TRUE")));
    }

    /** Empty for a run that is in none, or whose row is damaged. */
    public Optional<SeriesKey> seriesOf(long run) {
        return read("id = ?", run).stream().findFirst().map(Row::key);
    }

    /** The runs of all the series that share their runs of size 0 with this one. */
    private List<Row> around(SeriesKey key) {
        String arcs = key.puzzle().arcs();
        String alike = " AND COALESCE(name, '') = ? AND puzzle = ? AND rule = ? AND pegs = ? AND method = ? AND whole";
        List<Object> values = new ArrayList<>(Stream.ofNullable(arcs).toList());
        values.addAll(List.of(
                Objects.toString(key.name(), ""),
                key.puzzle().family(),
                key.puzzle().rule(),
                key.puzzle().pegs(),
                key.method()));
        return read((arcs == null ? "arcs IS NULL" : "arcs = ?") + alike, values.toArray()).stream()
                .filter(row -> row.key() != null && row.key().withoutEnds().equals(key))
                .toList();
    }

    private static List<Change> changesAmong(List<Row> rows) {
        Map<Long, Judged> judged = new HashMap<>();
        List<Row> terms = rows.stream().filter(row -> row.key() != null).toList();
        for (List<Row> series : SeriesKey.split(
                terms,
                row -> Objects.requireNonNull(row.key()),
                row -> row.facts().size())) {
            Judgement.of(series.stream().map(Row::facts).toList())
                    .runs()
                    .forEach(run -> judged.merge(run.facts().id(), run, Judgement::ofSharedRun));
        }
        return changes(rows, facts -> judged.getOrDefault(facts.id(), Judgement.ofRun(facts, null)));
    }

    private static List<Change> changes(List<Row> rows, Function<Facts, Judged> judgement) {
        return rows.stream()
                .map(row -> new Change(judgement.apply(row.facts()), row.stored()))
                .filter(change -> !change.now().ruling().equals(change.before()))
                .toList();
    }

    private List<Change> save(List<Change> changes) {
        for (Change change : changes) {
            List<@Nullable Object> values =
                    new ArrayList<>(JudgedColumns.valuesOf(change.now().ruling()));
            values.add(change.run());
            jdbc.update(
                    "UPDATE run SET predicted = ?, basis = ?, verdict = ?, series_formula = ?, formula_value = ? WHERE id = ?",
                    values.toArray());
        }
        return changes;
    }

    /** Leaves out the rows whose facts are beyond reading, which every list of runs names. */
    private List<Row> read(String condition, Object... values) {
        return jdbc
                .query(
                        "SELECT * FROM run WHERE " + condition + " ORDER BY id",
                        (row, number) -> unlessDamaged(() -> new Row(
                                JudgedColumns.facts(row),
                                JudgedColumns.key(row),
                                unlessDamaged(() -> JudgedColumns.ruling(row)).orElse(null))),
                        values)
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static <T> Optional<T> unlessDamaged(Reader<T> reader) throws SQLException {
        try {
            return Optional.of(reader.read());
        } catch (IllegalArgumentException | ArithmeticException e) {
            return Optional.empty();
        }
    }
}
