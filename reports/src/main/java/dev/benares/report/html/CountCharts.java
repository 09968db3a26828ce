package dev.benares.report.html;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.core.runs.judgement.SizeRange;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Charts of counts against size. */
final class CountCharts {
    /** A longer name at the end of a line would leave too little room for the lines, so a number stands for it. */
    private static final int LONGEST_TAG = 16;

    private CountCharts() {}

    /** The counts against what they stand on, and against users' predictions. A search's distance is no prediction, and is not drawn. */
    static Optional<Chart> of(PuzzleView view) {
        Series series = view.puzzle().pooled();
        List<Run> runs = counted(series);
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        int last = Series.sizeOf(runs.get(runs.size() - 1));
        // A single size still gets its formula's line to sit on.
        Optional<MoveCount> count = view.count();
        boolean lone = runs.size() == 1 && count.isPresent() && standingOf(series, runs.get(0)) != Basis.PROOF;
        List<Plot.Point> usual = lone
                ? IntStream.rangeClosed(1, last)
                        .mapToObj(size -> new Plot.Point(
                                size, count.orElseThrow().of(size).doubleValue(), ""))
                        .toList()
                : points(
                        runs,
                        run -> standingOf(series, run) != Basis.PROOF
                                && standingOf(series, run) != Basis.SEARCH
                                && run.standing() != Basis.SEARCH,
                        run -> run.plan().expected());
        List<Plot> plots = new ArrayList<>(List.of(
                new Plot(
                        runs.stream().anyMatch(run -> run.plan().ground() == Basis.CONJECTURE)
                                ? "conjectured"
                                : "predicted",
                        Plot.Kind.LINE,
                        Plot.PREDICTED,
                        usual),
                provedPlot(series, runs)));
        List<Series> predictions = view.puzzle().predictions();
        for (int i = 0; i < predictions.size(); i++) {
            plots.add(new Plot(
                    "your prediction" + (predictions.size() > 1 ? " " + (i + 1) : ""),
                    Plot.Kind.LINE,
                    i == 0 ? 1 : i + 2,
                    points(counted(predictions.get(i)), run -> true, CountCharts::guessOf)));
        }
        Set<Integer> differing = series.runs().stream()
                .filter(run -> run.hasTerm() && differs(run))
                .map(Series::sizeOf)
                .collect(Collectors.toSet());
        plots.add(new Plot(
                Stream.concat(
                                Stream.of("measured"),
                                view.puzzle().caveats().stream().filter(word -> word.startsWith("composed")))
                        .collect(Collectors.joining(", ")),
                Plot.Kind.MARKERS,
                0,
                points(runs, run -> !differing.contains(Series.sizeOf(run)), Run::measured)));
        plots.add(new Plot(
                "differs",
                Plot.Kind.MARKERS,
                Plot.WRONG,
                points(runs, run -> differing.contains(Series.sizeOf(run)), Run::measured)));
        List<Plot> drawn = plots.stream()
                .filter(plot -> !plot.points().isEmpty())
                .map(plot -> plot.isLine() && plot.points().size() == 1
                        ? new Plot(plot.name(), Plot.Kind.HOLLOW_MARKERS, plot.look(), plot.points())
                        : plot)
                .toList();
        return Optional.of(new Chart(
                titleOf(series),
                Axis.ofIntegers(piecesOf(series), lone ? 1 : Series.sizeOf(runs.get(0)), last),
                countAxis(series, drawn),
                drawn));
    }

    /** Measured minus predicted, which a log scale of the counts would hide. */
    static Optional<Chart> differences(Series held) {
        List<Plot.Point> all = new ArrayList<>();
        held.measured()
                .forEach((size, run) -> Optional.ofNullable(run.ruling().guess())
                        .map(Guess::count)
                        .map(run.measured()::subtract)
                        .filter(difference -> Double.isFinite(difference.doubleValue()))
                        .ifPresent(difference -> all.add(new Plot.Point(
                                size,
                                difference.doubleValue(),
                                Titles.ofSize(run.plan().puzzle()) + ": " + (difference.signum() > 0 ? "+" : "")
                                        + Figures.count(difference)))));
        if (all.isEmpty()) {
            return Optional.empty();
        }
        DoubleSummaryStatistics values = all.stream().mapToDouble(Plot.Point::y).summaryStatistics();
        SizeRange holds = held.claims().holds();
        return Optional.of(new Chart(
                "Measured minus predicted",
                Axis.ofIntegers(
                        piecesOf(held),
                        held.measured().firstKey(),
                        held.measured().lastKey()),
                Axis.aroundZero(held.plan().kind().unit() + "s", values.getMin(), values.getMax()),
                Stream.of(
                                holds == null
                                        ? new Plot("", Plot.Kind.THRESHOLD, Plot.PREDICTED, List.of())
                                        : new Plot(
                                                "holds from " + holds.from() + " to " + holds.to(),
                                                Plot.Kind.THRESHOLD,
                                                Plot.PREDICTED,
                                                Stream.of(Math.min(-1, values.getMin()), Math.max(1, values.getMax()))
                                                        .map(end -> new Plot.Point(holds.from() - 0.5, end, ""))
                                                        .toList()),
                                new Plot(
                                        "equal",
                                        Plot.Kind.MARKERS,
                                        0,
                                        all.stream()
                                                .filter(point -> point.y() == 0)
                                                .toList()),
                                new Plot(
                                        "differs",
                                        Plot.Kind.MARKERS,
                                        Plot.WRONG,
                                        all.stream()
                                                .filter(point -> point.y() != 0)
                                                .toList()))
                        .filter(plot -> !plot.points().isEmpty())
                        .toList()));
    }

    /** Whether it has a count that a log scale has a place for. */
    static boolean canChart(PuzzleSeries puzzle) {
        return !counted(puzzle.pooled()).isEmpty();
    }

    /** A line for each puzzle, on one axis. They all count the same unit, and each {@link #canChart can be charted}. */
    static Chart together(List<PuzzleSeries> puzzles) {
        List<String> names =
                Titles.apart(puzzles.stream().map(PuzzleSeries::label).toList());

        List<Plot> plots = new ArrayList<>();
        List<Chart.Tag> tags = new ArrayList<>();
        for (int i = 0; i < puzzles.size(); i++) {
            List<Plot.Point> points = points(counted(puzzles.get(i).pooled()), run -> true, Run::measured);
            Plot line = new Plot("", Plot.Kind.LINE, i, points);
            boolean numbered = names.get(i).length() > LONGEST_TAG;
            String tag = numbered ? "(" + (i + 1) + ")" : names.get(i);
            plots.addAll(List.of(
                    line,
                    new Plot((numbered ? tag + " " : "") + puzzles.get(i).heading(), Plot.Kind.MARKERS, i, points)));
            tags.add(new Chart.Tag(line, tag));
        }
        IntSummaryStatistics sizes = plots.stream()
                .flatMap(plot -> plot.points().stream())
                .mapToInt(point -> (int) point.x())
                .summaryStatistics();
        double room = Chart.LETTER_WIDTH
                * tags.stream().mapToInt(tag -> tag.text().length()).max().orElseThrow();
        Series first = puzzles.get(0).pooled();
        boolean samePieces =
                puzzles.stream().allMatch(puzzle -> piecesOf(puzzle.pooled()).equals(piecesOf(first)));
        return new Chart(
                titleOf(first),
                Axis.ofIntegers(
                        samePieces ? piecesOf(first) : "size",
                        sizes.getMin(),
                        sizes.getMax(),
                        room / (Chart.RIGHT - Chart.LEFT)),
                countAxis(first, plots),
                plots,
                tags);
    }

    /** A run for each size. A log scale has no place for 0. */
    private static List<Run> counted(Series series) {
        return series.measured().values().stream()
                .filter(run -> run.measured().signum() > 0)
                .toList();
    }

    private static String titleOf(Series series) {
        return Titles.capitalized(series.plan().kind().unit()) + "s against size";
    }

    private static String piecesOf(Series series) {
        return Titles.pieceNoun(series.plan().puzzle()) + "s";
    }

    private static Axis countAxis(Series series, List<Plot> plots) {
        DoubleSummaryStatistics values = plots.stream()
                .flatMap(plot -> plot.points().stream())
                .mapToDouble(Plot.Point::y)
                .summaryStatistics();
        return Axis.logarithmic(
                series.plan().kind().unit() + "s, log scale", values.getMin(), values.getMax(), Axis::power);
    }

    private static boolean differs(Run run) {
        return run.isBad() || run.judged().refutesPrediction();
    }

    private static @Nullable Basis standingOf(Series series, Run run) {
        return series.claims().standing().get(Series.sizeOf(run));
    }

    /** A line would pass for a claim about every size on it, so there is one only where all are proved. */
    private static Plot provedPlot(Series series, List<Run> runs) {
        SizeRange proved = series.claims().proved();
        boolean all = proved != null && proved.to() == series.terms().lastKey();
        List<Plot.Point> points = points(runs, run -> standingOf(series, run) == Basis.PROOF, Run::measured);
        return all
                ? new Plot("proved least", Plot.Kind.LINE, Plot.PREDICTED, points)
                : new Plot("proved least", Plot.Kind.HOLLOW_MARKERS, 2, points);
    }

    /** 0, which is not drawn, where the user's prediction gives no count. */
    private static BigInteger guessOf(Run run) {
        return Optional.ofNullable(run.ruling().guess()).map(Guess::count).orElse(BigInteger.ZERO);
    }

    private static List<Plot.Point> points(List<Run> runs, Predicate<Run> chosen, Function<Run, BigInteger> count) {
        return runs.stream()
                .filter(chosen)
                .filter(run -> count.apply(run).signum() > 0
                        && Double.isFinite(count.apply(run).doubleValue()))
                .map(run -> new Plot.Point(
                        Series.sizeOf(run),
                        count.apply(run).doubleValue(),
                        Titles.ofSize(run.plan().puzzle()) + ": "
                                + Figures.count(
                                        count.apply(run), run.plan().kind().unit())))
                .toList();
    }
}
