package dev.benares.runner.cli.puzzle;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.report.html.Titles;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Basis;
import dev.benares.report.runs.Figures;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.Numbers;
import dev.benares.runner.cli.input.Sizes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Prints what the formula says of some sizes. */
abstract class PredictAction extends Action {
    private static final int MAX_SIZE = 100_000;

    /** Bounds the digits printed: a count has about as many as its size, and there is one for each size. */
    private static final long MAX_SIZES_TIMES_LARGEST = 25_000_000;

    private static final int MOST_TERMS = 32;

    /** Past this, a count is no use in a column, and gets a line of its own. */
    private static final int MOST_BITS_IN_A_TABLE = 150;

    @Option(
            names = "--rate",
            paramLabel = "MOVES_PER_SECOND",
            order = 20,
            description = "For the time that it takes. Default: 1.")
    private String typedRate = "1";

    /** Without {@code moves} the goal cannot be reached. */
    private record Row(
            int size, @Nullable BigInteger moves, @Nullable BigInteger difference, BigDecimal seconds) {
        String count() {
            return moves == null ? "unreachable" : Figures.count(moves);
        }
    }

    /** The rows of one variant. Without {@code count} they were searched for. */
    private record Variant(PuzzleSpec spec, @Nullable MoveCount count, List<Row> rows) {}

    final int predict(Sizes sizes, String pieces, List<IntFunction<PuzzleSpec>> specs) {
        check(sizes, pieces);
        BigDecimal rate = Numbers.parsePositive(typedRate);
        List<Variant> variants = specs.stream()
                .map(specOfSize -> variant(sizes, specOfSize, rate))
                .toList();
        print(
                () -> variants.stream()
                        .flatMap(one -> one.rows().stream().map(row -> json(row, one.spec(), one.count())))
                        .toList(),
                () -> variants.stream()
                        .map(one -> (variants.size() > 1 ? Titles.ofVariant(one.spec()) + "\n" : "")
                                + (one.count() == null
                                        ? "Shortest by search, not by proof, on the arcs "
                                                + one.spec().arcs() + ".\n\n"
                                        : Wrapping.of(explanation(one.spec(), one.count()), columns()))
                                + table(one.rows(), pieces, rate))
                        .collect(Collectors.joining("\n")));
        return ExitCode.DONE;
    }

    private Variant variant(Sizes sizes, IntFunction<PuzzleSpec> specOfSize, BigDecimal rate) {
        PuzzleSpec spec = specOfSize.apply(sizes.largest());

        MoveCount count = spec.isSearched() ? null : Families.count(spec);
        List<Row> rows = new ArrayList<>();
        try (QuickSearch search = new QuickSearch()) {
            sizes.map(specOfSize).forEach(each -> {
                int size = each.size();
                BigInteger moves = count == null
                        ? search.distance(each.searched())
                        : spec.hasOwnPositions() ? puzzle(each).formula().moves() : count.of(size);
                BigInteger before = size == 0 || spec.hasOwnPositions()
                        ? null
                        : count == null ? search.distance(specOfSize.apply(size - 1)) : count.of(size - 1);
                rows.add(new Row(
                        size,
                        moves,
                        moves == null || before == null ? null : moves.subtract(before),
                        new BigDecimal(requireNonNullElse(moves, ZERO)).divide(rate, new MathContext(40))));
            });
        }
        return new Variant(spec, count, rows);
    }

    /** Whether the solution clears two pieces at a time. */
    boolean hasStages() {
        return false;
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

    private Json json(Row row, PuzzleSpec spec, @Nullable MoveCount count) {
        MoveCount usual = spec.hasOwnPositions() ? null : count;
        return new Json()
                .with("size", row.size())
                .with("rule", spec.rule())
                .with("pegs", spec.pegs() > 0 ? spec.pegs() : null)
                .with("predicted", row.moves())
                .with("difference", row.difference())
                .with("formula", usual != null ? usual.closedForm() : null)
                .with("recurrence", usual != null ? usual.recurrence() : null)
                .with("conjectured", count != null && count.conjectured())
                .with(
                        "basis",
                        row.moves() == null
                                ? Basis.UNSOLVABLE
                                : count == null ? Basis.SEARCH : count.conjectured() ? Basis.CONJECTURE : Basis.FORMULA)
                .with(
                        "stages",
                        usual != null && hasStages()
                                ? stages(usual, row.size()).limit(MOST_TERMS).toList()
                                : null)
                .with("seconds", row.seconds().toPlainString())
                .with("time", Figures.duration(row.seconds()));
    }

    /** The moves that clear the first one or two rings, and then each next two. */
    private static Stream<BigInteger> stages(MoveCount count, int rings) {
        return IntStream.iterate(2 - rings % 2, cleared -> cleared <= rings, cleared -> cleared + 2)
                .mapToObj(cleared -> count.of(cleared).subtract(count.of(Math.max(0, cleared - 2))));
    }

    private String explanation(PuzzleSpec spec, MoveCount count) {
        if (spec.hasOwnPositions()) {
            return "";
        }
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("formula", count.closedForm());
        facts.put("recurrence", count.recurrence());
        if (spec.size() > 0) {
            facts.put(
                    "differences",
                    firstTerms(IntStream.rangeClosed(1, spec.size()).mapToObj(count::difference)));
        }
        if (spec.size() > 0 && hasStages()) {
            facts.put(
                    "stages",
                    firstTerms(stages(count, spec.size())) + " (moves to clear "
                            + (spec.size() % 2 == 1 ? "ring 1" : "two rings") + ", then each next two)");
        }
        if (count.conjectured()) {
            facts.put("conjectured", String.valueOf(Basis.CONJECTURE.caveat()));
        }
        return RunFacts.text(facts) + "\n";
    }

    private static String firstTerms(Stream<BigInteger> terms) {
        List<String> first = terms.limit(11).map(BigInteger::toString).toList();
        return first.size() <= 10 ? String.join(", ", first) : String.join(", ", first.subList(0, 10)) + ", ...";
    }

    private String table(List<Row> rows, String pieces, BigDecimal rate) {
        String time = "time at " + Figures.rate(rate.doubleValue());
        if (requireNonNullElse(
                                Collections.max(rows, Comparator.comparingInt(Row::size))
                                        .moves(),
                                ZERO)
                        .bitLength()
                > MOST_BITS_IN_A_TABLE) {
            return rows.stream()
                    .map(row -> row.size() + " " + pieces + ": " + row.moves() + " moves\n" + time + ": "
                            + Figures.duration(row.seconds()) + "\n")
                    .collect(Collectors.joining());
        }
        List<String> headings = List.of(pieces, "predicted", "T(n) − T(n−1)", time);
        TextTable table = new TextTable(headings, Set.copyOf(headings));
        rows.forEach(row -> table.add(
                Integer.toString(row.size()),
                row.count(),
                row.difference() == null ? "" : Figures.count(row.difference()),
                Figures.duration(row.seconds())));
        return table.fit(columns());
    }
}
