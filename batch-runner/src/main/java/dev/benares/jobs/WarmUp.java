package dev.benares.jobs;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;

import java.math.BigInteger;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Runs each method in memory until the JVM has compiled it, so that the first of several runs is timed fairly. */
final class WarmUp {
    private static final Duration PER_METHOD = Duration.ofMillis(300);
    private static final BigInteger SAMPLE = BigInteger.valueOf(1 << 21);

    private WarmUp() {}

    static void run(Workplace workplace, List<Run> runs) {
        Map<SolvingMethod, Run> longest = new EnumMap<>(SolvingMethod.class);
        runs.stream()
                .filter(run -> run.plan().kind() == RunKind.MOVES && !run.plan().isComposed())
                .forEach(run -> longest.merge(
                        run.plan().method(),
                        run,
                        (one, other) ->
                                one.plan().predicted().compareTo(other.plan().predicted()) >= 0 ? one : other));
        for (Run run : longest.values()) {
            RunPlan plan = run.plan();
            Puzzle puzzle = workplace.puzzleOf(run);
            MoveRange sample = new MoveRange(plan.range().first(), SAMPLE).intersection(plan.range());
            Stopwatch watch = new Stopwatch();
            try {
                while (!watch.exceeds(PER_METHOD) && !workplace.pause().isRequested()) {
                    new Solver(puzzle, plan.method(), plan.replayAll()).solve(sample, () -> false);
                }
            } catch (MismatchException e) {
                // The run itself will meet this, and record it.
                return;
            }
        }
    }
}
