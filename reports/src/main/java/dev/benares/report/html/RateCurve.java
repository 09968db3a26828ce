package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Timing;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A run's rate over its working time, in a fixed number of steps however many chunks it has. */
public final class RateCurve {
    private static final int STEPS = 80;
    /** Anything shorter shows the JVM warming up. */
    private static final double SHORTEST_SECONDS = 2;

    private static final int MOST_DATES = 400;

    private final double[] moves = new double[STEPS];
    private final double[] seconds = new double[STEPS];
    private double stepSeconds = 1e-3;
    private double total;
    /** For each day since 1970, its moves and its seconds. */
    private final SortedMap<Integer, double[]> days = new TreeMap<>();

    /** Chunks come in the order of their moves; {@code threads} of them were done at a time. */
    public void add(Timing chunk, int threads) {
        double time = Figures.seconds(chunk.elapsed()) / threads;
        while (total + time / 2 >= STEPS * stepSeconds) {
            halve(moves);
            halve(seconds);
            stepSeconds *= 2;
        }
        int step = Math.min(STEPS - 1, (int) ((total + time / 2) / stepSeconds));
        moves[step] += chunk.range().count().doubleValue();
        seconds[step] += time;
        total += time;
        double[] day = days.computeIfAbsent(
                (int) LocalDate.ofInstant(chunk.startedAt(), ZoneOffset.UTC).toEpochDay(), unused -> new double[2]);
        day[0] += chunk.range().count().doubleValue();
        day[1] += time;
    }

    private static void halve(double[] steps) {
        for (int i = 0; i < STEPS; i++) {
            steps[i] = i < STEPS / 2 ? steps[2 * i] + steps[2 * i + 1] : 0;
        }
    }

    /** Empty for a run that is too short to have a curve. */
    public Optional<Chart> chart() {
        double unit = total < 300 ? 1 : total < 18_000 ? 60 : 3600;
        double fastest = IntStream.range(0, STEPS)
                .filter(i -> seconds[i] > 0)
                .mapToDouble(i -> moves[i] / seconds[i])
                .max()
                .orElse(0);
        double scale = scaleOf(fastest);
        List<Plot.Point> points = new ArrayList<>();
        double before = 0;
        for (int i = 0; i < STEPS; i++) {
            if (seconds[i] > 0) {
                double rate = moves[i] / seconds[i] / scale;
                points.add(new Plot.Point(before / unit, rate, ""));
                before += seconds[i];
                points.add(new Plot.Point(before / unit, rate, ""));
            }
        }
        if (points.size() <= 2 || total < SHORTEST_SECONDS) {
            return Optional.empty();
        }
        return Optional.of(new Chart(
                "Rate over time",
                Axis.fromZero(
                        (unit == 1 ? "seconds" : unit == 60 ? "minutes" : "hours") + " of work",
                        total / unit,
                        Axis::plain),
                rates(fastest),
                List.of(new Plot("", Plot.Kind.LINE, 0, points))));
    }

    /** Empty for a run that was worked on within one day. A run of years has a mark for several days together. */
    public Optional<Chart> byDate() {
        if (days.size() < 2) {
            return Optional.empty();
        }
        int together = (days.lastKey() - days.firstKey()) / MOST_DATES + 1;
        SortedMap<Integer, Double> rates = new TreeMap<>();
        for (int first = days.firstKey(); first <= days.lastKey(); first += together) {
            Collection<double[]> some = days.subMap(first, first + together).values();
            double time = some.stream().mapToDouble(day -> day[1]).sum();
            if (time > 0) {
                rates.put(first, some.stream().mapToDouble(day -> day[0]).sum() / time);
            }
        }
        double fastest = rates.values().stream().mapToDouble(rate -> rate).max().orElse(1);
        List<Plot.Point> points = rates.entrySet().stream()
                .map(day -> new Plot.Point(
                        day.getKey(),
                        day.getValue() / scaleOf(fastest),
                        LocalDate.ofEpochDay(day.getKey()) + ": " + Figures.rate(day.getValue())))
                .toList();
        return Optional.of(new Chart(
                "Rate by date",
                Axis.ofDays(days.firstKey(), days.lastKey()),
                rates(fastest),
                List.of(new Plot("", Plot.Kind.MARKERS, 0, points))));
    }

    private static double scaleOf(double fastest) {
        return fastest >= 1e9 ? 1e9 : fastest >= 1e6 ? 1e6 : 1;
    }

    private static Axis rates(double fastest) {
        return Axis.fromZero(
                (fastest >= 1e9 ? "billion " : fastest >= 1e6 ? "million " : "") + "moves a second",
                fastest / scaleOf(fastest),
                Axis::plain);
    }
}
