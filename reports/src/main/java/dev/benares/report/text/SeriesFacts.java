package dev.benares.report.text;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Recurrence;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Claims;
import dev.benares.core.runs.judgement.Shift;
import dev.benares.core.runs.judgement.SizeRange;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The claims about a series, in words. */
public final class SeriesFacts {
    private SeriesFacts() {}

    /** By label. */
    public static Map<String, String> of(Series series) {
        return of(PuzzleSeries.of(series));
    }

    /** What is said of a puzzle's counts, once for all its series. */
    public static Map<String, String> of(PuzzleSeries puzzle) {
        Claims claims = puzzle.pooled().claims();
        Map<String, String> facts = new LinkedHashMap<>();
        firstWith(puzzle, one -> one.growth() != null)
                .ifPresent(grown -> facts.put(
                        "growth",
                        String.format(Locale.ROOT, "× %.4f at ", grown.growth())
                                + (grown.terms().lastKey().equals(claims.terms().lastKey())
                                        ? "the last size"
                                        : "size " + grown.terms().lastKey())));
        List<Series> predictions = puzzle.predictions();
        for (int i = 0; i < predictions.size(); i++) {
            Series held = predictions.get(i);
            facts.put(
                    "own prediction" + (predictions.size() > 1 ? " " + (i + 1) : ""),
                    (predictions.size() > 1 ? predictionOf(held) + " " : "")
                            + trial(held).orElseThrow());
        }
        firstWith(puzzle, one -> one.recurrence().isPresent()).ifPresent(fitted -> {
            Recurrence recurrence = fitted.recurrence().orElseThrow();
            facts.put(
                    fitted.byFormula() ? "recurrence" : "recurrence (a guess)",
                    recurrence + ", from n = " + recurrence.from() + ". It fits as far as "
                            + fitted.terms().lastKey() + (fitted.byFormula() ? "." : ", which is no proof."));
        });
        SortedSet<Integer> proved = claims.sizesOn(Basis.PROOF);
        if (!proved.isEmpty()) {
            SizeRange range = claims.proved();
            boolean fromTheStart = range != null && range.from() <= 1 && range.to() == proved.last();
            facts.put(
                    "proof",
                    "nothing is shorter, "
                            + (fromTheStart ? "as far as size " + proved.last() : "at size " + Figures.sizes(proved)));
        }
        Map<String, Set<String>> waysByEnd = new LinkedHashMap<>();
        puzzle.series()
                .forEach(series -> series.overBudget()
                        .ifPresent(run -> waysByEnd
                                .computeIfAbsent(
                                        "at size " + Series.sizeOf(run) + ", which is over its budget of "
                                                + series.endedBy(),
                                        end -> new LinkedHashSet<>())
                                .add(series.way())));
        String ends = waysByEnd.entrySet().stream()
                .map(end -> (puzzle.series().size() > 1 ? String.join(", ", end.getValue()) + " " : "") + end.getKey())
                .collect(Collectors.joining("; "));
        if (!ends.isEmpty()) {
            facts.put("ended", ends);
        }
        return facts;
    }

    /** Growth and recurrence need the last terms in a row. Where one far size ends the pooled terms, a series of its own may still have them. */
    private static Optional<Claims> firstWith(PuzzleSeries puzzle, Predicate<Claims> found) {
        return Stream.concat(
                        Stream.of(puzzle.pooled()),
                        puzzle.series().stream().filter(series -> !series.equals(puzzle.pooled())))
                .map(Series::claims)
                .filter(found)
                .findFirst();
    }

    /** Which of several predictions a series was held to, as in "guess: 2n-1". */
    public static String predictionOf(Series series) {
        return (series.plan().name() == null ? "" : series.plan().name() + ": ")
                + Optional.ofNullable(series.claims().trial())
                        .map(Claims.Trial::formula)
                        .orElse("the figures given to " + series.way());
    }

    /** How the user's prediction has fared, as in "holds from size 8 on, as far as 20; it fails at 7". */
    public static Optional<String> trial(Series series) {
        return Optional.ofNullable(series.claims().trial()).map(trial -> {
            SizeRange holds = trial.holds();
            return (holds == null
                            ? "does not hold at the largest size that it has a value for"
                            : "holds from size " + holds.from() + " on, as far as " + holds.to())
                    + (trial.fails().isEmpty() ? "" : "; it fails at " + Figures.sizes(trial.fails()))
                    + shifted(trial.shift());
        });
    }

    private static String shifted(@Nullable Shift shift) {
        return shift == null
                ? ""
                : ". Shifted by one size it holds, from size " + shift.holds().from() + " to "
                        + shift.holds().to() + ": size n measured its value for n " + (shift.by() > 0 ? "+" : "−")
                        + " 1";
    }
}
