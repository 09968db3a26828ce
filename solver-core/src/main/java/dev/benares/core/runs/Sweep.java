package dev.benares.core.runs;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.PuzzleSpec;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The finished runs of one puzzle at several sizes.
 *
 * @param runs one for each size, by size
 */
public record Sweep(SortedMap<Integer, Run> runs) {
    /** Those among some runs that are this one's puzzle at any size, with the same prediction. */
    public static Sweep around(Run run, List<Run> others) {
        SortedMap<Integer, Run> bySize = new TreeMap<>();
        others.stream()
                .filter(other -> isTerm(other) && keyOf(other).equals(keyOf(run)))
                .forEach(other -> bySize.put(other.plan().puzzle().size(), other));
        return new Sweep(bySize);
    }

    /** The sweeps among some runs that there is something to say of. */
    public static List<Sweep> among(List<Run> runs) {
        return runs.stream()
                .filter(Sweep::isTerm)
                .collect(Collectors.groupingBy(Sweep::keyOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> around(group.get(0), group))
                .filter(sweep -> !sweep.facts().isEmpty())
                .toList();
    }

    /** Whether it measured a whole solution. */
    public static boolean isTerm(Run run) {
        return run.isCompleted()
                && run.plan().whole()
                && run.plan().workload() instanceof Workload.Units
                && run.damage() == null
                && run.plan().basis() != Basis.UNSOLVABLE;
    }

    private static List<Object> keyOf(Run run) {
        // A file's prediction is another number at each size.
        return List.of(
                puzzleOf(run), String.valueOf(run.plan().extent().formula()).replaceFirst("^-?\\d+$", "file"));
    }

    /** Equal for runs whose puzzles differ in size alone. */
    public static List<Object> puzzleOf(Run run) {
        PuzzleSpec spec = run.plan().puzzle();
        return List.of(
                run.plan().kind(),
                spec.family(),
                spec.rule(),
                spec.pegs(),
                String.valueOf(spec.arcs()),
                String.valueOf(spec.box()),
                shapeOf(spec.start()),
                shapeOf(spec.goal()));
    }

    /** A whole tower on one peg is the same position at any size. Any other is of one size only. */
    private static String shapeOf(@Nullable String position) {
        return position == null ? "" : position.replaceFirst("^(?=.*/)(/*)[\\d ]+(/*)$", "$1#$2");
    }

    /** Whether no formula of Benares's own settles it. */
    public boolean isOpenQuestion() {
        return puzzle().isSearched() || facts().containsKey("own prediction");
    }

    public PuzzleSpec puzzle() {
        return requireNonNull(runs.get(runs.lastKey())).plan().puzzle();
    }

    public SortedMap<Integer, BigInteger> terms() {
        SortedMap<Integer, BigInteger> terms = new TreeMap<>();
        runs.forEach((size, run) -> terms.put(size, run.measured()));
        return terms;
    }

    /** From which size on its user's prediction holds, and the recurrence that its terms suggest. */
    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        List<Run> predicted = runs.values().stream()
                .filter(run -> run.plan().basis() == Basis.GIVEN)
                .toList();
        if (!predicted.isEmpty()) {
            List<Integer> wrong = predicted.stream()
                    .filter(run -> run.verdict() == Verdict.MISMATCH)
                    .map(run -> run.plan().puzzle().size())
                    .toList();
            List<Integer> right = predicted.stream()
                    .map(run -> run.plan().puzzle().size())
                    .filter(size -> wrong.isEmpty() || size > wrong.get(wrong.size() - 1))
                    .toList();
            facts.put(
                    "own prediction",
                    (right.isEmpty()
                                    ? "does not hold at the largest size that it has a value for"
                                    : "holds from size " + right.get(0) + " on, as far as "
                                            + right.get(right.size() - 1))
                            + (wrong.isEmpty()
                                    ? ""
                                    : "; it fails at "
                                            + wrong.stream()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(", "))));
        }
        if (!runs.isEmpty() && runs.size() == runs.lastKey() - runs.firstKey() + 1) {
            Recurrence.fitting(List.copyOf(terms().values()))
                    .ifPresent(recurrence -> facts.put(
                            "recurrence (a guess)",
                            recurrence + ", from n = " + (runs.firstKey() + recurrence.terms()) + ". It fits the sizes "
                                    + runs.firstKey() + " to " + runs.lastKey() + ", and is not proved."));
        }
        return facts;
    }
}
