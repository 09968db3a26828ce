package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a command prints of the several runs that it worked on. */
public final class WorkSummary {
    /** Up to so many runs get a row each, and up to so many series a few lines each. */
    private static final int FEW = 12;

    private WorkSummary() {}

    /** {@code stored} gives the whole series that a run is in, which is shown where the runs extend it or come with a prediction. */
    public static String of(List<Run> runs, Function<Run, Optional<Series>> stored, int width) {
        List<Run> begun =
                runs.stream().filter(run -> run.status() != RunStatus.QUEUED).toList();
        List<Run> listed = begun.size() <= FEW
                ? begun
                : begun.stream()
                        .filter(run -> !run.plan().isTerm() || run.isOpen() || (run.isBad() && !run.isFinding()))
                        .toList();
        List<Series> series = Series.among(runs);
        String told = series.size() <= FEW
                ? series.stream()
                        .map(one -> extended(one, stored))
                        .filter(one -> begun.size() > FEW || one.runs().size() > 2)
                        .map(one -> SeriesText.lines(one, width))
                        .collect(Collectors.joining("\n"))
                : SeriesText.table(series).fit(width, "recurrence (a guess)", "method", "name") + tally(runs);
        return Stream.of(
                        RunTable.rows(listed, width),
                        told,
                        RaceTable.of(runs, width).strip(),
                        Wrapping.of(String.join("\n", RunTable.notes(begun)), width))
                .filter(part -> !part.isBlank())
                .map(part -> part.stripTrailing() + "\n")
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

    private static String tally(List<Run> runs) {
        return Figures.count(runs.size(), "run") + ": " + SeriesText.outcome(runs) + ".";
    }
}
