package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.Times;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a command prints of the several runs that it worked on: each puzzle's counts once, and the times of its methods side by side. */
public final class WorkSummary {
    /** Up to so many runs get a row each, and up to so many puzzles a few lines each. */
    private static final int FEW = 12;

    /** The most runs that get a row above a digest of many puzzles, so that both fit a screen. */
    private static final int ROWS_ABOVE_A_DIGEST = 4;

    private WorkSummary() {}

    /** {@code stored} gives the whole series that a run is in, which is shown where the runs extend it or come with a prediction. */
    public static String of(List<Run> runs, Function<Run, Optional<Series>> stored, int width) {
        List<Run> begun =
                runs.stream().filter(run -> run.status() != RunStatus.QUEUED).toList();
        List<Series> series = Series.among(runs);
        List<PuzzleSeries> puzzles = PuzzleSeries.among(series);
        boolean compared = puzzles.stream().anyMatch(puzzle -> puzzle.ways().size() > 1);
        boolean eachListed = begun.size() <= FEW && !compared;
        List<Run> listed = eachListed
                ? begun
                : begun.stream().filter(WorkSummary::needsARow).toList();
        if (puzzles.size() > FEW) {
            List<Run> shown = listed.stream()
                    .sorted(Comparator.comparing(run -> !run.isBad()))
                    .limit(ROWS_ABOVE_A_DIGEST)
                    .toList();
            return joined(
                    RunTable.rows(shown, width)
                            + (listed.size() > ROWS_ABOVE_A_DIGEST
                                    ? "... and " + Figures.count(listed.size() - ROWS_ABOVE_A_DIGEST) + " more."
                                    : ""),
                    Digest.of(puzzles, runs, width),
                    Wrapping.of(
                            String.join("\n", RunTable.caveats(begun)) + "\n"
                                    + String.join("\n", RunTable.remarks(shown)),
                            width));
        }
        String told = PuzzleSeries.among(
                        series.stream().map(one -> extended(one, stored)).toList())
                .stream()
                .filter(puzzle -> !eachListed || puzzle.pooled().runs().size() > 2)
                .map(puzzle -> SeriesText.lines(puzzle, width) + timesOf(puzzle, width))
                .collect(Collectors.joining("\n"));
        // The table of times has every size of a sweep, and a ranking would repeat one of its rows.
        boolean swept = compared && runs.stream().map(Series::sizeOf).distinct().count() > 1;
        return joined(
                RunTable.rows(listed, width),
                told + (compared && !begun.isEmpty() && begun.size() <= FEW ? Wrapping.of(idsOf(begun), width) : ""),
                swept ? "" : RaceTable.of(runs, width),
                Wrapping.of(String.join("\n", RunTable.notes(begun)), width));
    }

    /** Whether its puzzle's counts would not tell of it. */
    private static boolean needsARow(Run run) {
        return !run.plan().isTerm() || run.isOpen() || (run.isBad() && !run.isFinding());
    }

    private static String timesOf(PuzzleSeries puzzle, int width) {
        Times times = new Times(List.of(puzzle));
        return puzzle.ways().size() < 2 || times.rows().isEmpty()
                ? ""
                : (times.rows().size() > 1 ? "\n" : "")
                        + TimesBySize.tableOf(times).fit(width)
                        + Wrapping.of(String.join("\n", TimesBySize.notesOf(times)), width);
    }

    /** For runs that get no rows, since those would repeat their counts. */
    private static String idsOf(List<Run> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(
                        run -> run.plan().method(),
                        LinkedHashMap::new,
                        Collectors.mapping(run -> Long.toString(run.id()), Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(method -> method.getValue() + " by " + method.getKey())
                .collect(Collectors.joining("; ", "Runs: ", "."));
    }

    private static String joined(String... parts) {
        return Stream.of(parts)
                .filter(part -> !part.isBlank())
                .map(part -> part.replaceFirst("^\n+", "").stripTrailing() + "\n")
                .collect(Collectors.joining("\n"));
    }

    private static Series extended(Series part, Function<Run, Optional<Series>> stored) {
        Run first = part.runs().get(0);
        Series whole = stored.apply(first).orElse(part);
        return (first.plan().extent().formula() != null && whole.claims().trial() != null)
                        || whole.terms().containsKey(first.plan().puzzle().size() - 1)
                ? whole
                : part;
    }
}
