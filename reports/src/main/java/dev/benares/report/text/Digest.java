package dev.benares.report.text;

import static java.util.Objects.requireNonNull;

import dev.benares.core.options.Request;
import dev.benares.core.puzzle.GrowthLaw;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Claims;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Many puzzles in a few lines. */
final class Digest {
    private Digest() {}

    static String of(List<PuzzleSeries> puzzles, List<Run> runs, int width) {
        List<Series> series =
                puzzles.stream().flatMap(puzzle -> puzzle.series().stream()).toList();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("runs", Figures.count(runs.size()) + ": " + SeriesText.outcome(runs));
        Set<Integer> reached = puzzles.stream()
                .map(puzzle -> puzzle.pooled().terms())
                .filter(terms -> !terms.isEmpty())
                .map(terms -> terms.lastKey())
                .collect(Collectors.toCollection(TreeSet::new));
        if (!reached.isEmpty()) {
            facts.put("as far as", "size " + Figures.sizes(reached));
        }
        for (GrowthLaw law : GrowthLaw.values()) {
            List<PuzzleSeries> alike = puzzles.stream()
                    .filter(puzzle -> puzzle.law().equals(Optional.of(law)))
                    .toList();
            if (!alike.isEmpty()) {
                facts.put(law.toString(), Figures.count(alike.size()) + ", by theorem" + ratiosOf(alike));
            }
        }
        puzzles.stream()
                .filter(puzzle -> puzzle.pooled().claims().growth() != null)
                .max(Comparator.comparing(
                        puzzle -> requireNonNull(puzzle.pooled().claims().growth())))
                .ifPresent(puzzle ->
                        facts.put("fastest growth", puzzle.label() + ": " + SeriesText.terms(puzzle.pooled())));
        List<Claims> tried = series.stream()
                .map(Series::claims)
                .filter(claims -> claims.trial() != null)
                .toList();
        if (!tried.isEmpty()) {
            facts.put(
                    "own prediction",
                    "holds at every size tried in "
                            + Figures.count(tried.stream()
                                    .filter(claims -> claims.fails().isEmpty())
                                    .count())
                            + " of " + Figures.count(tried.size()) + " series, and at the largest in "
                            + Figures.count(tried.stream()
                                    .filter(claims -> claims.holds() != null)
                                    .count()));
        }
        long sequences = PuzzleSeries.sequencesAmong(puzzles);
        boolean oneName =
                series.stream().map(one -> one.plan().name()).distinct().count() == 1;
        String name = oneName ? series.get(0).plan().name() : null;
        return Wrapping.of(
                        (name == null ? "" : name + ": ") + Figures.count(series.size()) + " series, "
                                + Figures.count(sequences, "different sequence"),
                        width)
                + Wrapping.of(RunFacts.text(facts), width - 2).indent(2)
                + Wrapping.of(
                        "For a row for each series: benares runs" + (name == null ? "" : " " + Request.quoted(name))
                                + " --series",
                        width);
    }

    private static String ratiosOf(List<PuzzleSeries> puzzles) {
        DoubleSummaryStatistics ratios = puzzles.stream()
                .flatMap(puzzle -> Stream.ofNullable(puzzle.pooled().claims().growth()))
                .mapToDouble(ratio -> ratio)
                .summaryStatistics();
        return ratios.getCount() == 0
                ? ""
                : String.format(Locale.ROOT, "; × %.2f to %.2f at the last size", ratios.getMin(), ratios.getMax());
    }
}
