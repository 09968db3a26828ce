package dev.benares.report.html;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The variants of one family side by side, by size. Only whole, finished solutions between the usual positions enter it.
 *
 * @param variants for each, the run that stands for each size
 */
public record Comparison(Map<String, SortedMap<Integer, Run>> variants) {
    /** As many as the chart has looks for, twice over. */
    private static final int MOST = 12;
    /** Of several runs of one size: one that differs, else one that was enumerated. */
    private static final Comparator<Run> FITNESS =
            Comparator.comparing(Run::isBad).thenComparing(run -> !run.plan().isComposed());

    static List<Comparison> among(List<Run> runs) {
        List<Run> terms = runs.stream()
                .filter(run -> run.isCompleted() && !run.plan().puzzle().hasOwnPositions())
                .toList();
        return VariantSection.grouped(terms, run -> run.plan().puzzle().family()).values().stream()
                .map(Comparison::of)
                .filter(one -> one.variants.size() > 1)
                .toList();
    }

    /** A size that only one variant has compares nothing. */
    private static Comparison of(List<Run> family) {
        Map<Integer, Set<String>> solvedAt = family.stream()
                .collect(Collectors.groupingBy(
                        run -> run.plan().puzzle().size(), Collectors.mapping(Comparison::nameOf, Collectors.toSet())));
        Map<String, SortedMap<Integer, Run>> variants = new LinkedHashMap<>();
        for (Run run : family) {
            int size = run.plan().puzzle().size();
            if (requireNonNull(solvedAt.get(size)).size() > 1
                    && (variants.size() < MOST || variants.containsKey(nameOf(run)))) {
                variants.computeIfAbsent(nameOf(run), name -> new TreeMap<>())
                        .merge(size, run, BinaryOperator.maxBy(FITNESS));
            }
        }
        return new Comparison(variants);
    }

    private static String nameOf(Run run) {
        return run.plan().puzzle().variant().replaceFirst("\\w+, ", "");
    }

    private Stream<Run> runs() {
        return variants.values().stream().flatMap(sizes -> sizes.values().stream());
    }

    public PuzzleSpec puzzle() {
        return runs().findFirst().orElseThrow().plan().puzzle();
    }

    public List<Integer> sizes() {
        return runs().map(run -> run.plan().puzzle().size()).distinct().sorted().toList();
    }

    /** What a figure stands on, where that is less than enumeration against a proved formula. */
    public static String caveatOf(Run run) {
        return (run.plan().basis() == Basis.FORMULA ? "" : ", " + run.plan().basis())
                + (run.plan().isComposed() ? ", composed" : "");
    }

    public Chart chart() {
        List<Plot> series = new ArrayList<>();
        variants.forEach((name, sizes) -> {
            int look = series.size() / 2;
            String caveats = sizes.values().stream()
                    .flatMap(run -> Arrays.stream(caveatOf(run).split(", ")))
                    .filter(word -> !word.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(", "));
            series.add(new Plot(
                    "",
                    Plot.Kind.LINE,
                    look,
                    points(name, sizes, run -> run.plan().predicted())));
            series.add(new Plot(
                    name + (caveats.isEmpty() ? "" : " (" + caveats + ")"),
                    look < 6 ? Plot.Kind.MARKERS : Plot.Kind.HOLLOW_MARKERS,
                    look,
                    points(name, sizes, Run::measured)));
        });
        series.removeIf(one -> one.points().isEmpty());
        double most = series.stream()
                .flatMap(one -> one.points().stream())
                .mapToDouble(Plot.Point::y)
                .max()
                .orElse(1);
        series.add(new Plot("lines: predicted; marks: measured", Plot.Kind.LINE, Plot.PREDICTED, List.of()));
        List<Integer> sizes = sizes();
        return new Chart(
                "Moves against size",
                Axis.ofIntegers(Titles.pieceNoun(puzzle()) + "s", sizes.get(0), sizes.get(sizes.size() - 1)),
                Axis.logarithmic("moves, log scale", 1, most, Axis::power),
                series);
    }

    private static List<Plot.Point> points(
            String name, SortedMap<Integer, Run> sizes, Function<Run, BigInteger> moves) {
        return sizes.values().stream()
                .filter(run -> moves.apply(run).signum() > 0)
                .map(run -> new Plot.Point(
                        run.plan().puzzle().size(),
                        moves.apply(run).doubleValue(),
                        name + ", " + Titles.ofSize(run.plan().puzzle()) + ": "
                                + Figures.count(moves.apply(run), "move")))
                .toList();
    }
}
