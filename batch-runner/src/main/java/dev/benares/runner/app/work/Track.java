package dev.benares.runner.app.work;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.Visitor;
import dev.benares.runner.kind.Task;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The runs that one command wants of one series, in order, and how far it has come with them. */
final class Track {
    /** Runs that take less are alike in cost, as far as their times can tell. */
    private static final double SAME_SECONDS = 0.25;

    /** The cheapest next run first. Among those that cost about the same, the smallest, so that every series gets somewhere. */
    static final Comparator<Track> BREADTH_FIRST = Comparator.comparingInt(Track::cost)
            .thenComparingInt(track -> track.next().plan.puzzle().size());

    static final Comparator<Track> OLDEST_FIRST = Comparator.comparingLong(
            track -> track.next().run == null ? 0 : track.next().run.id());

    final List<Step> steps = new ArrayList<>();
    final SeriesKey series;
    final Terms terms;

    /** Null where all its runs are given. */
    final @Nullable Task task;

    /** Equal for tracks whose searches share a journal. Those are never worked on at once. */
    final Object group;

    boolean needsAllMemory;

    /** Since another process was found at work on its next run. */
    @Nullable
    Stopwatch sinceBusy;

    private int at;
    private int cost;
    private boolean brief = true;

    /** Once a proof is over its budget, those of the larger sizes are left untried. */
    private boolean proofsSpent;

    /** One run that is wanted. */
    static final class Step {
        final RunPlan plan;

        /** Which of the repeats of its plan it is, from 0. */
        final int copy;

        /** Null until it is found or queued. */
        @Nullable
        Run run;

        Step(RunPlan plan, int copy, @Nullable Run run) {
            this.plan = plan;
            this.copy = copy;
            this.run = run;
        }
    }

    Track(RunPlan first, Terms terms, @Nullable Task task) {
        this.series = SeriesKey.of(first);
        this.terms = terms;
        this.task = task;
        PuzzleSpec spec = first.kind().oneSolution()
                        && (first.extent().prove() || first.puzzle().isSearched())
                ? Proofs.searched(first.puzzle())
                : null;
        this.group = spec == null ? this : Families.of(spec).searchable().searchKey(spec);
    }

    void add(List<RunPlan> plans) {
        Map<Object, Integer> copies = new HashMap<>();
        plans.forEach(plan -> steps.add(new Step(plan, copies.merge(plan.identity(), 1, Integer::sum) - 1, null)));
    }

    /** Adds the next size of its open end, if it has one. */
    boolean extend(Function<PuzzleSpec, Puzzle> puzzles) {
        int before = steps.size();
        add(task == null ? List.of() : task.after(steps.get(before - 1).plan, puzzles));
        return steps.size() > before;
    }

    boolean isDone() {
        return at >= steps.size();
    }

    Step next() {
        return steps.get(at);
    }

    /** Whether it has the plan among its steps, or will come to it by its open end. */
    boolean asksFor(RunPlan plan) {
        int size = plan.puzzle().size();
        return steps.stream()
                        .anyMatch(step -> step.plan.puzzle().size() == size
                                && step.plan.identity().equals(plan.identity()))
                || (task != null
                        && task.isOpenEnded()
                        && plan.isTerm()
                        && size > steps.get(steps.size() - 1).plan.puzzle().size());
    }

    boolean proves() {
        return steps.get(0).plan.extent().prove();
    }

    @Nullable
    IntFunction<@Nullable String> formulas() {
        return task == null ? null : task.formulas();
    }

    /** A study waits for no proof that it does not ask for, or has given up. */
    boolean isSettled(Step step) {
        Run run = step.run;
        if (run == null || !run.isCompleted()) {
            return false;
        }
        boolean countIsEnough = task != null && (!proves() || proofsSpent);
        return !run.needsWork() || (countIsEnough && (run.awaitsProof() || run.workStatus() == RunStatus.RUNNING));
    }

    /** The terms for its next run. */
    Terms nextTerms() {
        return proofsSpent ? terms.withoutProof() : terms;
    }

    /** Whether a run, or its proof, is over a budget that is no smaller than this track's. */
    boolean isOverBudget(Run run, long memory) {
        Long allowed = run.effort().overMemory();
        Duration budget = terms.budget();
        return run.workStatus() == RunStatus.OVER_BUDGET
                && terms.budgeted()
                && (allowed == null
                        ? budget != null && run.effort().elapsed().compareTo(budget) >= 0
                        : allowed >= memory);
    }

    /** Goes on to the run after the next, whose cost is then guessed from that one's. */
    void pass(Function<PuzzleSpec, Puzzle> puzzles) {
        Run run = next().run;
        double seconds = run == null ? 0 : run.seconds();
        proofsSpent |= task != null && run != null && run.workStatus() == RunStatus.OVER_BUDGET;
        cost = Math.max(0, Math.getExponent(seconds / SAME_SECONDS));
        brief = seconds < Figures.seconds(Visitor.BRIEF) / 2;
        at++;
        if (isDone()) {
            extend(puzzles);
        }
    }

    /** Leaves the larger sizes untried. */
    void end() {
        at = Integer.MAX_VALUE;
    }

    private int cost() {
        return cost;
    }

    boolean mayBeBrief() {
        return brief;
    }
}
