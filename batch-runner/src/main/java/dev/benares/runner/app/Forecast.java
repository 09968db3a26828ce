package dev.benares.runner.app;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.options.Sizes;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one variant takes at some sizes, without solving it.
 *
 * @param spec of the largest size that has positions
 * @param count null where no formula holds at every size
 * @param rate moves a second
 */
public record Forecast(
        SizedFamily family, PuzzleSpec spec, @Nullable MoveCount count, List<Row> rows, BigDecimal rate) {
    private static final int MAX_SIZE = 100_000;

    /** Bounds the digits printed: a count has about as many as its size, and there is one for each size. */
    private static final long MAX_SIZES_TIMES_LARGEST = 25_000_000;

    private static final int MOST_TERMS = 32;

    /** Past this, a count is no use in a column, and gets a line of its own. */
    private static final int MOST_BITS_IN_A_TABLE = 150;

    /** Without {@code moves} the goal cannot be reached. */
    record Row(
            int size, @Nullable BigInteger moves, @Nullable BigInteger difference) {}

    public static List<Forecast> of(
            SizedFamily family, Values values, BigDecimal rate, Function<PuzzleSpec, Puzzle> puzzles) {
        Sizes sizes = values.get(family.size());
        check(sizes, family.size().name());
        return family.variants(values).stream()
                .map(ofSize -> of(family, ofSize, sizes, rate, puzzles))
                .toList();
    }

    private static Forecast of(
            SizedFamily family,
            IntFunction<PuzzleSpec> ofSize,
            Sizes sizes,
            BigDecimal rate,
            Function<PuzzleSpec, Puzzle> puzzles) {
        PuzzleSpec spec = ofSize.apply(Math.min(sizes.largest(), Position.MAX_PIECES));
        MoveCount count = family.hasCount(spec) ? family.count(spec) : null;
        // Refuses, before any search, a size that cannot be built or that the positions do not fit.
        sizes.map(size -> count == null ? size : Math.min(size, Position.MAX_PIECES))
                .distinct()
                .map(ofSize::apply)
                .forEach(family::check);
        try (QuickSearch search = new QuickSearch()) {
            IntFunction<@Nullable BigInteger> moves = size -> count != null
                    ? count.of(size)
                    : spec.isSearched()
                            ? search.distance(ofSize.apply(size).searched())
                            : puzzles.apply(ofSize.apply(size)).formula().moves();
            boolean hasDifferences = count != null || family.fitsEverySize(spec);
            List<Row> rows = sizes.map(size -> {
                        BigInteger now = moves.apply(size);
                        BigInteger before = size > 0 && hasDifferences ? moves.apply(size - 1) : null;
                        return new Row(size, now, now == null || before == null ? null : now.subtract(before));
                    })
                    .toList();
            return new Forecast(family, spec, count, rows, rate);
        }
    }

    private static void check(Sizes sizes, String pieces) {
        int outside = sizes.smallest() < 0 ? sizes.smallest() : sizes.largest();
        if (outside < 0 || outside > MAX_SIZE) {
            throw new BadInputException(
                    "Cannot predict for " + outside + " " + pieces + ". Choose from 0 to " + MAX_SIZE + ".");
        }
        long most = MAX_SIZES_TIMES_LARGEST / Math.max(1, sizes.largest());
        if (sizes.count() - 1 > most) {
            throw new BadInputException("The counts for " + sizes.smallest() + ".." + sizes.largest()
                    + " would run to too many digits. Choose at most " + most
                    + " sizes that large, or stay within 0..5000.");
        }
    }

    private BigDecimal seconds(Row row) {
        return new BigDecimal(requireNonNullElse(row.moves(), ZERO)).divide(rate, new MathContext(40));
    }

    Forecast at(BigDecimal otherRate) {
        return new Forecast(family, spec, count, rows, otherRate);
    }

    public Stream<Json> json() {
        return rows.stream().map(this::json);
    }

    Json json(Row row) {
        Optional<MoveCount> usual = Optional.ofNullable(count);
        return new Json()
                .with("size", row.size())
                .with("rule", spec.rule())
                .with("pegs", spec.pegs() > 0 ? spec.pegs() : null)
                .with("predicted", row.moves())
                .with("difference", row.difference())
                .with("formula", usual.map(MoveCount::closedForm).orElse(null))
                .with("recurrence", usual.map(MoveCount::recurrence).orElse(null))
                .with("conjectured", count != null && count.conjectured())
                .with("basis", row.moves() == null ? Basis.UNSOLVABLE : Basis.of(spec))
                .with(
                        "stages",
                        usual.flatMap(known -> family.stages(known, row.size(), MOST_TERMS))
                                .map(SizedFamily.Stages::counts)
                                .orElse(null))
                .with("seconds", row.moves() == null ? null : seconds(row).toPlainString())
                .with("time", row.moves() == null ? null : Figures.duration(seconds(row)));
    }

    public String text(int width) {
        return (spec.isSearched()
                        ? "Shortest by search, not by proof, on the arcs " + spec.arcs() + ".\n\n"
                        : count == null ? "" : Wrapping.of(explanation(count), width))
                + table(width);
    }

    private String explanation(MoveCount known) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("formula", known.closedForm());
        facts.put("recurrence", known.recurrence());
        int largest = rows.stream().mapToInt(Row::size).max().orElse(0);
        if (largest > 0) {
            facts.put(
                    "differences", firstTerms(IntStream.rangeClosed(1, largest).mapToObj(known::difference)));
            family.stages(known, largest, MOST_TERMS)
                    .ifPresent(stages ->
                            facts.put("stages", firstTerms(stages.counts().stream()) + " (" + stages.meaning() + ")"));
        }
        if (known.conjectured()) {
            facts.put("conjectured", String.valueOf(Basis.CONJECTURE.caveat()));
        }
        return RunFacts.text(facts) + "\n";
    }

    private static String firstTerms(Stream<BigInteger> terms) {
        List<String> first = terms.limit(11).map(BigInteger::toString).toList();
        return first.size() <= 10 ? String.join(", ", first) : String.join(", ", first.subList(0, 10)) + ", ...";
    }

    private String table(int width) {
        String pieces = family.size().name();
        String time = "time at " + Figures.rate(rate.doubleValue());
        if (rows.stream().anyMatch(row -> requireNonNullElse(row.moves(), ZERO).bitLength() > MOST_BITS_IN_A_TABLE)) {
            return rows.stream()
                    .map(row -> row.size() + " " + pieces + ": " + row.moves() + " moves\n" + time + ": "
                            + Figures.duration(seconds(row)) + "\n")
                    .collect(Collectors.joining());
        }
        List<String> headings = List.of(pieces, "predicted", "T(n) − T(n−1)", time);
        TextTable table = new TextTable(headings, Set.copyOf(headings));
        rows.forEach(row -> table.add(
                Integer.toString(row.size()),
                row.moves() == null ? "unreachable" : Figures.count(row.moves()),
                row.difference() == null ? "" : Figures.count(row.difference()),
                row.moves() == null ? "" : Figures.duration(seconds(row))));
        return table.fit(width);
    }
}
