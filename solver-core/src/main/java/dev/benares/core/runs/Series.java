package dev.benares.core.runs;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs that differ only in size, whichever commands made them. Nothing else groups runs. */
public final class Series {
    private final List<Run> runs;

    /** For each size, the latest run that measured it. */
    private final SortedMap<Integer, Run> measured = new TreeMap<>();

    private Series(List<Run> runs) {
        this.runs = runs.stream()
                .sorted(Comparator.comparingInt(Series::sizeOf).thenComparingLong(Run::id))
                .toList();
        this.runs.stream().filter(Series::isMeasured).forEach(run -> measured.put(sizeOf(run), run));
    }

    /** In the order of their first runs. Windows and lists of boards are in none. */
    public static List<Series> among(List<Run> runs) {
        Collection<List<Run>> groups = runs.stream()
                .filter(run -> run.plan().isTerm())
                .collect(Collectors.groupingBy(run -> keyOf(run.plan()), LinkedHashMap::new, Collectors.toList()))
                .values();
        // With no pieces there is no start or goal to tell series apart by, so such a run belongs to each.
        Map<Object, List<Run>> empty = runs.stream()
                .filter(run -> run.plan().isTerm() && sizeOf(run) == 0)
                .collect(Collectors.groupingBy(run -> keyWithoutEnds(run.plan())));
        List<Series> series = new ArrayList<>();
        Set<Object> placed = new HashSet<>();
        for (List<Run> group : groups) {
            List<Run> sized = group.stream().filter(run -> sizeOf(run) > 0).toList();
            if (!sized.isEmpty()) {
                Object key = keyWithoutEnds(group.get(0).plan());
                series.add(new Series(Stream.concat(empty.getOrDefault(key, List.of()).stream(), sized.stream())
                        .toList()));
                placed.add(key);
            }
        }
        empty.entrySet().stream()
                .filter(group -> !placed.contains(group.getKey()))
                .forEach(group -> series.add(new Series(group.getValue())));
        return series;
    }

    /** The one among some runs that has this run, as it is given here. */
    public static Series around(Run run, List<Run> others) {
        return among(Stream.concat(others.stream().filter(other -> other.id() != run.id()), Stream.of(run))
                        .toList())
                .stream()
                .filter(series -> series.runs.contains(run))
                .findFirst()
                .orElse(new Series(List.of(run)));
    }

    /** Equal for the plans of one series. */
    public static Object keyOf(RunPlan plan) {
        return List.of(keyWithoutEnds(plan), Families.of(plan.puzzle()).ends(plan.puzzle()));
    }

    private static Object keyWithoutEnds(RunPlan plan) {
        return List.of(
                String.valueOf(plan.name()),
                plan.name() == null,
                plan.kind(),
                plan.method(),
                plan.store(),
                graphOf(plan.puzzle()));
    }

    /** Equal for puzzles that differ in size alone. */
    public static Object puzzleOf(PuzzleSpec spec) {
        return List.of(graphOf(spec), Families.of(spec).ends(spec));
    }

    private static Object graphOf(PuzzleSpec spec) {
        return List.of(
                spec.family(), spec.rule(), spec.pegs(), String.valueOf(spec.arcs()), String.valueOf(spec.box()));
    }

    public static int sizeOf(Run run) {
        return run.plan().puzzle().size();
    }

    private static boolean isMeasured(Run run) {
        return run.plan().isTerm()
                && run.damage() == null
                && run.plan().basis() != Basis.UNSOLVABLE
                && (run.isCompleted() || (run.awaitsProof() && run.status() != RunStatus.FAILED));
    }

    /** By size. */
    public List<Run> runs() {
        return runs;
    }

    /** Of its largest run. */
    public RunPlan plan() {
        return runs.get(runs.size() - 1).plan();
    }

    public String start() {
        return Families.of(plan().puzzle()).ends(plan().puzzle()).get(0);
    }

    public String goal() {
        return Families.of(plan().puzzle()).ends(plan().puzzle()).get(1);
    }

    /** What sets it apart, as in "hanoi, 4 pegs, cyclic, A to B". */
    public String label() {
        return (plan().kind().oneSolution() ? "" : plan().kind().name() + " of ")
                + plan().puzzle().between(null, null).variant()
                + (ends().isEmpty() ? "" : ", " + ends());
    }

    /** As in "A to B"; empty for the usual ones of a puzzle that has a name. */
    public String ends() {
        PuzzleSpec spec = plan().puzzle();
        boolean told = plan().kind().oneSolution() && (spec.hasOwnPositions() || spec.isSearched());
        return told ? (start() + (goal().isEmpty() ? "" : " to " + goal())).strip() : "";
    }

    /** Its name, if it has one, its label and its method. */
    public String title() {
        return (plan().name() == null ? "" : plan().name() + ": ")
                + label()
                + (plan().kind().oneSolution() ? " (" + plan().method() + ")" : "");
    }

    public SortedMap<Integer, Run> measured() {
        return measured;
    }

    public SortedMap<Integer, BigInteger> terms() {
        SortedMap<Integer, BigInteger> terms = new TreeMap<>();
        measured.forEach((size, run) -> terms.put(size, run.measured()));
        return terms;
    }

    /** The terms since the last gap in the sizes. */
    private List<BigInteger> lastTerms() {
        int first = measured.isEmpty() ? 0 : measured.lastKey();
        while (measured.containsKey(first - 1)) {
            first--;
        }
        return List.copyOf(terms().tailMap(first).values());
    }

    /** The last ratio of terms. */
    public @Nullable Double growth() {
        List<BigInteger> last = lastTerms();
        return last.size() < 2 || last.get(last.size() - 2).signum() == 0
                ? null
                : last.get(last.size() - 1).doubleValue()
                        / last.get(last.size() - 2).doubleValue();
    }

    /** A guess, from the terms since the last gap. */
    public Optional<Recurrence> recurrence() {
        List<BigInteger> last = lastTerms();
        return last.isEmpty() ? Optional.empty() : Recurrence.fitting(last, measured.lastKey() + 1 - last.size());
    }

    /** The weakest, among the runs that have ended if there are any. */
    public Basis basis() {
        boolean ended = runs.stream().anyMatch(Run::isCompleted);
        return runs.stream()
                .filter(run -> run.isCompleted() || !ended)
                .map(run -> run.plan().basis())
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** The largest size up to which every term is proved to be the least. */
    public @Nullable Integer provedTo() {
        return measured.values().stream()
                .takeWhile(Run::isProved)
                .map(Series::sizeOf)
                .reduce((smaller, larger) -> larger)
                .orElse(null);
    }

    /** The user's formula for its largest size that has one. The figures of a file are no formula. */
    public Optional<String> ownFormula() {
        return predicted().stream()
                .map(run -> String.valueOf(run.usedFormula()))
                .filter(formula -> !formula.matches("-?\\d+"))
                .reduce((smaller, larger) -> larger);
    }

    /** The runs that were held to their user's latest prediction. */
    private List<Run> predicted() {
        List<Run> own = measured.values().stream()
                .filter(run -> run.isCompleted() && run.isOwnPredicted())
                .toList();
        Function<Run, String> formula = run -> String.valueOf(run.usedFormula()).replaceFirst("^-?\\d+$", "");
        return own.stream()
                .max(Comparator.comparingLong(Run::id))
                .map(latest -> own.stream()
                        .filter(run -> formula.apply(run).equals(formula.apply(latest)))
                        .toList())
                .orElse(own);
    }

    /** The size from which the user's prediction holds; null if there is none, or it fails at the last. */
    public @Nullable Integer holdsFrom() {
        Integer from = null;
        for (Run run : predicted()) {
            from = run.verdict() == Verdict.MISMATCH ? null : from == null ? Integer.valueOf(sizeOf(run)) : from;
        }
        return from;
    }

    public Optional<Run> overBudget() {
        return runs.stream()
                .filter(run -> run.status() == RunStatus.OVER_BUDGET
                        && (measured.isEmpty() || sizeOf(run) >= measured.lastKey()))
                .findFirst();
    }

    /** "time" or "memory", if it has ended at a budget. */
    public @Nullable String endedBy() {
        return overBudget()
                .map(run -> run.effort().overMemory() == null ? "time" : "memory")
                .orElse(null);
    }

    /** What its terms show, by label. */
    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        Optional.ofNullable(growth())
                .ifPresent(ratio -> facts.put("growth", String.format(Locale.ROOT, "× %.4f at the last size", ratio)));
        List<Run> predicted = predicted();
        if (!predicted.isEmpty()) {
            List<Integer> wrong = predicted.stream()
                    .filter(run -> run.verdict() == Verdict.MISMATCH)
                    .map(Series::sizeOf)
                    .toList();
            facts.put(
                    "own prediction",
                    (holdsFrom() == null
                                    ? "does not hold at the largest size that it has a value for"
                                    : "holds from size " + holdsFrom() + " on, as far as "
                                            + sizeOf(predicted.get(predicted.size() - 1)))
                            + (wrong.isEmpty() ? "" : "; it fails at " + Figures.sizes(wrong)));
        }
        recurrence()
                .ifPresent(recurrence -> facts.put(
                        "recurrence (a guess)",
                        recurrence + ", from n = " + recurrence.from() + ". It fits as far as " + measured.lastKey()
                                + ", and is not proved."));
        Optional.ofNullable(provedTo())
                .ifPresent(size -> facts.put("proof", "nothing is shorter, as far as size " + size));
        overBudget()
                .ifPresent(run ->
                        facts.put("ended", "at size " + sizeOf(run) + ", which is over its budget of " + endedBy()));
        return facts;
    }
}
