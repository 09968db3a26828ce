package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The positions at each depth of a census.
 *
 * @param hasFile whether the report has {@code levels.csv}
 */
public record LevelsPanel(List<Long> levels, boolean hasFile) {
    private static final int MOST_POINTS = 400;
    private static final int MOST_ROWS = 2000;

    public List<Long> rows() {
        return levels.subList(0, Math.min(levels.size(), MOST_ROWS));
    }

    public Optional<Chart> chart() {
        if (levels.size() < 2) {
            return Optional.empty();
        }
        // Odd, so that it does not fall in step with a pattern of powers of two.
        int every = (levels.size() / MOST_POINTS) | 1;
        List<Plot.Point> points = IntStream.iterate(0, depth -> depth < levels.size(), depth -> depth + every)
                .mapToObj(depth -> new Plot.Point(
                        depth,
                        levels.get(depth),
                        "depth " + depth + ": " + Figures.count(levels.get(depth), "position")))
                .toList();
        return Optional.of(new Chart(
                "Positions by depth",
                Axis.ofIntegers("moves from the goal", 0, levels.size() - 1),
                Axis.logarithmic("positions, log scale", 1, Collections.max(levels), Axis::power),
                List.of(new Plot(
                        every == 1 ? "measured" : "measured, one depth in " + every, Plot.Kind.MARKERS, 0, points))));
    }
}
