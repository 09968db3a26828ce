package dev.benares.report.html;

import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Series;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A run's rate over its working time, in a fixed number of steps however many chunks it has. */
public final class RateCurve {
    private static final int STEPS = 80;

    private final double[] moves = new double[STEPS];
    private final double[] seconds = new double[STEPS];
    private double stepSeconds = 1e-3;
    private double total;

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
        int scale = fastest >= 1e9 ? 3 : fastest >= 1e6 ? 2 : 0;
        List<Series.Point> points = new ArrayList<>();
        double before = 0;
        for (int i = 0; i < STEPS; i++) {
            if (seconds[i] > 0) {
                double rate = moves[i] / seconds[i] / Math.pow(1000, scale);
                points.add(new Series.Point(before / unit, rate, ""));
                before += seconds[i];
                points.add(new Series.Point(before / unit, rate, ""));
            }
        }
        if (points.size() <= 2) {
            return Optional.empty();
        }
        return Optional.of(new Chart(
                "Rate over time",
                Axis.fromZero(
                        (unit == 1 ? "seconds" : unit == 60 ? "minutes" : "hours") + " of work",
                        total / unit,
                        Axis::plain),
                Axis.fromZero(
                        (scale == 3 ? "billion " : scale == 2 ? "million " : "") + "moves a second",
                        fastest / Math.pow(1000, scale),
                        Axis::plain),
                List.of(new Series("", Series.Kind.LINE, 0, points))));
    }
}
