package dev.benares.core.runs;

import static java.util.Objects.requireNonNull;

import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.GrowthLaw;
import dev.benares.core.runs.judgement.Guess;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The series of one puzzle, whatever their names and methods. Counts belong to the puzzle, so they are shown once for all of these.
 *
 * @param label as in "hanoi, 4 pegs, cyclic, A to B"
 * @param pooled the runs of them all
 */
public record PuzzleSeries(String label, Series pooled, List<Series> series) {
    public static PuzzleSeries of(Series series) {
        return new PuzzleSeries(series.label(), series, List.of(series));
    }

    /** In the order of their first series. Two that would read alike, such as boxes with other walls, are told apart by a run of each. */
    public static List<PuzzleSeries> among(List<Series> all) {
        Collection<List<Series>> puzzles = grouped(all.stream(), series -> Question.of(series.plan()));
        Map<String, Long> uses =
                puzzles.stream().collect(Collectors.groupingBy(PuzzleSeries::labelOf, Collectors.counting()));
        return puzzles.stream()
                .map(alike -> {
                    Series pooled = Series.pooled(alike);
                    String label = labelOf(alike);
                    long largest = pooled.runs().get(pooled.runs().size() - 1).id();
                    return new PuzzleSeries(
                            uses.getOrDefault(label, 0L) > 1 ? label + ", as in run " + largest : label, pooled, alike);
                })
                .toList();
    }

    /** How many sequences of terms some puzzles have between them. */
    public static long sequencesAmong(List<PuzzleSeries> puzzles) {
        return puzzles.stream()
                .map(puzzle -> puzzle.pooled.terms())
                .filter(terms -> !terms.isEmpty())
                .distinct()
                .count();
    }

    private static <K> Collection<List<Series>> grouped(Stream<Series> all, Function<Series, K> key) {
        return all.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** The shortest, which says "searched" only if every series does. */
    private static String labelOf(List<Series> series) {
        return series.stream()
                .map(Series::label)
                .min(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** Those of its series that have one, between commas. */
    public String names() {
        return series.stream()
                .flatMap(one -> Stream.ofNullable(one.plan().name()))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    public List<String> ways() {
        return series.stream().map(Series::way).distinct().toList();
    }

    /** Its names, its label and its methods. */
    public String title() {
        return (names().isEmpty() ? "" : names() + ": ")
                + label()
                + (pooled.plan().kind().oneSolution() ? " (" + String.join("; ", ways()) + ")" : "");
    }

    /** One for each prediction of a user's, with the runs that were held to it. Several methods may have tried one formula. */
    public List<Series> predictions() {
        return grouped(series.stream().filter(one -> one.claims().trial() != null), Predictor::of).stream()
                .map(Series::pooled)
                .toList();
    }

    /** Whose prediction it is. Figures have no formula to be known by, and so go by their values. */
    private record Predictor(@Nullable String name, Set<String> formulas) {
        static Predictor of(Series series) {
            String formula = requireNonNull(series.claims().trial()).formula();
            return new Predictor(
                    series.plan().name(),
                    formula != null
                            ? Set.of(formula)
                            : series.runs().stream()
                                    .flatMap(run ->
                                            Stream.ofNullable(run.ruling().guess()))
                                    .map(Guess::formula)
                                    .collect(Collectors.toSet()));
        }
    }

    /** By size, the runs that have ended in a count or found that there is none, and are not damaged. */
    public SortedMap<Integer, List<Run>> finished() {
        return pooled.runs().stream()
                .filter(run -> run.isCompleted() && run.damage() == null)
                .collect(Collectors.groupingBy(Series::sizeOf, TreeMap::new, Collectors.toList()));
    }

    /** What must be said beside its counts, as in "composed at 64" or "by search". */
    public List<String> caveats() {
        Set<Integer> composed = new TreeSet<>();
        finished().forEach((size, runs) -> {
            if (runs.stream().allMatch(run -> run.hasTerm() && run.plan().isComposed())) {
                composed.add(size);
            }
        });
        return Stream.of(
                        caveat("composed", composed),
                        caveat("by search", pooled.claims().sizesOn(Basis.SEARCH)),
                        caveat("conjectured", pooled.claims().sizesOn(Basis.CONJECTURE)),
                        caveat("disputed", pooled.claims().disputed()))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> caveat(String word, Set<Integer> sizes) {
        return sizes.isEmpty()
                ? Optional.empty()
                : Optional.of(word + (sizes.containsAll(pooled.terms().keySet()) ? "" : " at " + Figures.sizes(sizes)));
    }

    /** Its label with its caveats, for the head of a column or the key of a chart. */
    public String heading() {
        List<String> caveats = caveats();
        return label() + (caveats.isEmpty() ? "" : " (" + String.join("; ", caveats) + ")");
    }

    /** Empty where no theorem says. */
    public Optional<GrowthLaw> law() {
        RunPlan plan = pooled.plan();
        return plan.kind().oneSolution() ? Families.of(plan.puzzle()).law(plan.puzzle()) : Optional.empty();
    }
}
