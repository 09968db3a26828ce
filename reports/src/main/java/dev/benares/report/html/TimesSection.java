package dev.benares.report.html;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Race;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.Times;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.TimesBySize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times of one puzzle, by method: a table, its chart, and how they grow. */
public record TimesSection(PuzzleSeries puzzle, Times times) {
    /**
     * What one method's enumerations show together.
     *
     * @param race null where it has no rate at the size at which the methods are compared
     */
    public record Standing(
            String label, Growth growth, @Nullable Race race) {}

    /** Empty where no size was done by two methods, and the times are all noise. */
    static Optional<TimesSection> of(PuzzleSeries puzzle) {
        Times times = new Times(List.of(puzzle));
        boolean several = times.rows().stream()
                .anyMatch(row -> row.timed().keySet().stream()
                                .map(Times.Way::work)
                                .distinct()
                                .count()
                        > 1);
        return Optional.of(new TimesSection(puzzle, times)).filter(section -> several || section.isTelling());
    }

    /** Whether it has a time above the noise among several sizes, or several rates at one. */
    boolean isTelling() {
        return standings().stream()
                        .anyMatch(one -> one.growth().seconds().size() > 1
                                && !one.growth().aboveNoise().isEmpty())
                || Race.among(raced()).stream().mapToInt(Race::runs).sum() > 1;
    }

    /** Only there does the time follow the number of moves. */
    private static boolean isEnumeration(Run run) {
        return run.plan().kind().oneSolution() && !run.plan().isComposed() && !run.hasSearch();
    }

    public TextTable table() {
        return TimesBySize.tableOf(times);
    }

    private PuzzleSpec spec() {
        return puzzle.pooled().plan().puzzle();
    }

    public String pieceNoun() {
        return Titles.pieceNoun(spec());
    }

    /** The factor by which the formula says that each further piece multiplies the moves, if there is one. */
    public Optional<Double> predictedGrowth() {
        return new PuzzleView(puzzle).count().map(MoveCount::growth);
    }

    /** Of the ways that have a fit or a rate to show. */
    public List<Standing> notable() {
        return standings().stream()
                .filter(one -> one.race() != null || one.growth().fit().isPresent())
                .toList();
    }

    private List<Standing> standings() {
        List<Run> raced = raced();
        return times.ways().stream()
                .filter(way -> isEnumeration(times.runsOf(way).get(0)))
                .map(way -> {
                    List<Run> runs = times.runsOf(way);
                    List<Race> own = Race.among(runs.stream()
                            .filter(run -> Series.sizeOf(run) == Series.sizeOf(raced.get(0)))
                            .toList());
                    return new Standing(times.labelOf(way), Growth.of(runs), own.isEmpty() ? null : own.get(0));
                })
                .toList();
    }

    /** The enumerations of the largest size among those that were done in the most ways. */
    public List<Run> raced() {
        return times.rows().stream()
                .map(row -> row.timed().values().stream()
                        .filter(runs -> isEnumeration(runs.get(0)))
                        .toList())
                .reduce((smaller, larger) -> larger.size() >= smaller.size() ? larger : smaller)
                .orElse(List.of())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Empty if nothing took any time. */
    public Optional<Chart> chart() {
        List<Plot> plots = new ArrayList<>();
        for (int look = 0; look < times.ways().size(); look++) {
            plots.addAll(plotsOf(times.ways().get(look), look));
        }
        List<Plot.Point> all =
                plots.stream().flatMap(plot -> plot.points().stream()).toList();
        DoubleSummaryStatistics seconds =
                all.stream().mapToDouble(Plot.Point::y).summaryStatistics();
        IntSummaryStatistics sizes =
                all.stream().mapToInt(point -> (int) point.x()).summaryStatistics();
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(
                        "Time against size",
                        Axis.ofIntegers(pieceNoun() + "s", sizes.getMin(), sizes.getMax()),
                        Axis.logarithmic(
                                "working time, log scale", seconds.getMin(), seconds.getMax(), TimesSection::tick),
                        plots));
    }

    /** Its medians, joined, and an upright line over each size's repeats. */
    private List<Plot> plotsOf(Times.Way way, int look) {
        List<Plot> plots = new ArrayList<>();
        List<Plot.Point> medians = new ArrayList<>();
        for (Times.Row row : times.rows()) {
            List<Double> seconds = row.timed().getOrDefault(way, List.of()).stream()
                    .map(Run::seconds)
                    .filter(time -> time > 0)
                    .toList();
            if (!seconds.isEmpty()) {
                double median = Race.medianOf(seconds);
                medians.add(new Plot.Point(
                        row.size(),
                        median,
                        times.labelOf(way) + ", size " + row.size() + ": " + Figures.duration(median)));
            }
            if (seconds.size() > 1) {
                plots.add(new Plot(
                        "",
                        Plot.Kind.LINE,
                        look,
                        Stream.of(Collections.min(seconds), Collections.max(seconds))
                                .map(time -> new Plot.Point(row.size(), time, ""))
                                .toList()));
            }
        }
        plots.add(new Plot("", Plot.Kind.LINE, look, medians));
        plots.add(new Plot(times.labelOf(way), Plot.Kind.MARKERS, look, medians));
        return plots;
    }

    private static String tick(double seconds) {
        if (seconds < 0.0005) {
            return Axis.plain(seconds * 1e6) + " µs";
        }
        return seconds < 0.5 ? Axis.plain(seconds * 1000) + " ms" : Axis.power(seconds) + " s";
    }
}
