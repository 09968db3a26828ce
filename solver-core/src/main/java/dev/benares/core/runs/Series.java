package dev.benares.core.runs;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.judgement.Claims;
import dev.benares.core.runs.judgement.Judgement;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs that differ only in size, whichever commands made them, and what their judgement claims. */
public final class Series {
    private final List<Run> runs;
    private final Claims claims;

    /** For each size, the latest run that measured it. */
    private final SortedMap<Integer, Run> measured = new TreeMap<>();

    private Series(List<Run> runs) {
        this.runs = runs.stream()
                .sorted(Comparator.comparingInt(Series::sizeOf).thenComparingLong(Run::id))
                .toList();
        this.claims = new Judgement(this.runs.stream().map(Run::judged).toList()).claims();
        this.runs.stream()
                .filter(run -> run.isCompleted()
                        && run.damage() == null
                        && claims.terms().containsKey(sizeOf(run)))
                .forEach(run -> measured.put(sizeOf(run), run));
    }

    /** In the order of their first runs. Windows and lists of boards are in none. */
    public static List<Series> among(List<Run> runs) {
        List<Run> terms = runs.stream().filter(run -> run.plan().isTerm()).toList();
        return SeriesKey.split(terms, run -> SeriesKey.of(run.plan()), Series::sizeOf).stream()
                .map(Series::new)
                .toList();
    }

    /** The runs of several series of one puzzle as one, so that its counts can be shown once. */
    static Series pooled(List<Series> all) {
        if (all.size() == 1) {
            return all.get(0);
        }
        Map<Long, Run> runs = new HashMap<>();
        all.forEach(series -> series.runs.forEach(run -> runs.put(run.id(), run)));
        return new Series(List.copyOf(runs.values()));
    }

    /** The one among some runs that has this run, as it is given here. Empty for a run that is in none. */
    public static Optional<Series> around(Run run, List<Run> others) {
        return among(Stream.concat(others.stream().filter(other -> other.id() != run.id()), Stream.of(run))
                        .toList())
                .stream()
                .filter(series -> series.runs.contains(run))
                .findFirst();
    }

    public static int sizeOf(Run run) {
        return run.plan().puzzle().size();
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
        return labelOf(plan());
    }

    /** That of the series that a plan is in. */
    public static String labelOf(RunPlan plan) {
        return (plan.kind().oneSolution() ? "" : plan.kind().name() + " of ") + puzzleOf(plan);
    }

    /** A plan's puzzle apart from its size, as in "hanoi, 4 pegs, AB... to C". */
    public static String puzzleOf(RunPlan plan) {
        String ends = plan.kind().oneSolution() && plan.puzzle().size() > 0 ? endsOf(plan.puzzle()) : "";
        return plan.puzzle().variant() + (ends.isEmpty() ? "" : ", " + ends);
    }

    /** The same for a table's cell, which has no room for a large position. */
    public static String briefPuzzleOf(RunPlan plan) {
        return puzzleOf(plan).replaceAll("([\\d/][\\d /]{19})[\\d /]{4,}[\\d/]", "$1…");
    }

    /** As in "A to B"; empty for the usual ones of a puzzle that has a name. */
    public static String endsOf(PuzzleSpec spec) {
        List<String> ends = Families.of(spec).ends(spec);
        boolean told = spec.hasOwnPositions() || spec.arcs() != null;
        return told ? (ends.get(0) + (ends.get(1).isEmpty() ? "" : " to " + ends.get(1))).strip() : "";
    }

    /** Its name, if it has one, its label and its method. */
    public String title() {
        return PuzzleSeries.of(this).title();
    }

    /** What tells it from the other series of its puzzle. */
    public String brief() {
        return (plan().name() == null ? "" : plan().name() + ", ") + way();
    }

    /** Its method, and how its referee plays if that is not the usual way. */
    public String way() {
        return plan().method() + (plan().replayAll() ? ", replay-all" : "");
    }

    public Claims claims() {
        return claims;
    }

    public SortedMap<Integer, Run> measured() {
        return measured;
    }

    public SortedMap<Integer, BigInteger> terms() {
        return claims.terms();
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
}
