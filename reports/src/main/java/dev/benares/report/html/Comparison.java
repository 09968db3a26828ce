package dev.benares.report.html;

import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Verdict;
import dev.benares.report.charts.Chart;
import dev.benares.report.text.CountsBySize;
import dev.benares.report.text.SharedCount;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Several puzzles side by side.
 *
 * @param charted the puzzles of each chart
 */
public record Comparison(List<List<PuzzleSeries>> charted, CountsBySize table) {
    /** Empty unless two of them have finished a size. */
    static Optional<Comparison> of(List<PuzzleSeries> puzzles) {
        CountsBySize table = new CountsBySize(puzzles);
        // A census counts positions, which cannot share an axis with moves.
        List<List<PuzzleSeries>> charted = puzzles.stream()
                .filter(CountCharts::canChart)
                .collect(Collectors.groupingBy(
                        puzzle -> puzzle.pooled().plan().kind().unit(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .toList();
        return table.columns().size() < 2 ? Optional.empty() : Optional.of(new Comparison(charted, table));
    }

    public List<Chart> charts() {
        return charted.stream().map(CountCharts::together).toList();
    }

    public boolean hasCharted(PuzzleSeries puzzle) {
        return charted.stream().anyMatch(some -> some.contains(puzzle));
    }

    /** Whether a count differs from a prediction, or from another run's. */
    public static boolean differs(CountsBySize.Column column, int size) {
        List<Run> runs = column.runs().getOrDefault(size, List.of());
        return SharedCount.measuredBy(runs).counts().size() > 1
                || runs.stream().anyMatch(run -> run.verdict() == Verdict.MISMATCH);
    }

    public boolean hasDifferences() {
        return table.columns().stream()
                .anyMatch(column -> column.runs().keySet().stream().anyMatch(size -> differs(column, size)));
    }
}
