package dev.benares.report.text;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.Verdict;
import dev.benares.core.runs.judgement.Claims;
import dev.benares.core.runs.judgement.SizeRange;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Series for a terminal or a document: a few lines for each, or a row for each. */
public final class SeriesText {
    private static final int FIRST_TERMS = 8;
    private static final int LAST_TERMS = 2;

    private SeriesText() {}

    public static String lines(PuzzleSeries puzzle, int width) {
        Series series = puzzle.pooled();
        Map<String, String> facts = new LinkedHashMap<>();
        // The table of a race follows, and has a lone count already.
        if (series.measured().size() > (puzzle.ways().size() > 1 ? 1 : 0)) {
            facts.put("size " + Figures.sizes(series.measured().keySet()), terms(series));
        }
        facts.put("runs", outcome(series.runs()));
        facts.putAll(SeriesFacts.of(puzzle));
        return Wrapping.of(puzzle.title(), width)
                + Wrapping.of(RunFacts.text(facts), width - 2).indent(2);
    }

    /** The first few and the last. */
    public static String terms(Series series) {
        List<String> terms =
                series.terms().values().stream().map(Figures::count).toList();
        return terms.size() <= FIRST_TERMS + LAST_TERMS + 1
                ? String.join("; ", terms)
                : String.join("; ", terms.subList(0, FIRST_TERMS)) + "; ...; "
                        + String.join("; ", terms.subList(terms.size() - LAST_TERMS, terms.size()));
    }

    /** As in "12 match (formula), 1 paused, 3 queued". */
    public static String outcome(List<Run> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(
                        run -> !run.isCompleted()
                                ? run.status().toString()
                                : run.verdict() == Verdict.MATCH && run.basis() == Basis.SEARCH
                                        ? "found by search"
                                        : run.verdict().text()
                                                + (run.basis() == Basis.UNSOLVABLE
                                                        ? ""
                                                        : " (" + run.basis()
                                                                + (run.basis() == Basis.GIVEN && run.isProved()
                                                                        ? "; proved shortest"
                                                                        : "")
                                                                + ")"),
                        LinkedHashMap::new,
                        Collectors.counting()))
                .entrySet()
                .stream()
                .map(some -> Figures.count(some.getValue()) + " " + some.getKey())
                .collect(Collectors.joining(", "));
    }

    public static TextTable table(List<Series> all) {
        TextTable table = new TextTable(
                List.of(
                        "name",
                        "series",
                        "method",
                        "sizes",
                        "last term",
                        "growth",
                        "basis",
                        "proved",
                        "holds from",
                        "fails at",
                        "ended by",
                        "recurrence (a guess)"),
                Set.of("last term", "growth", "holds from"));
        for (Series series : all) {
            Claims claims = series.claims();
            SortedMap<Integer, BigInteger> terms = claims.terms();
            table.add(
                    Objects.toString(series.plan().name(), ""),
                    series.label(),
                    series.way(),
                    Figures.sizes(terms.keySet()),
                    Stream.ofNullable(terms.isEmpty() ? null : terms.get(terms.lastKey()))
                            .map(Figures::count)
                            .collect(Collectors.joining()),
                    claims.growth() == null ? "" : String.format(Locale.ROOT, "%.4f", claims.growth()),
                    claims.basis().toString(),
                    Figures.sizes(claims.sizesOn(Basis.PROOF)),
                    Objects.toString(claims.holds(), ""),
                    Figures.sizes(claims.fails()),
                    Objects.toString(series.endedBy(), ""),
                    claims.guessedRecurrence()
                            .map(guess -> guess + ", for n = " + new SizeRange(guess.from(), terms.lastKey()))
                            .orElse(""));
        }
        return table;
    }
}
