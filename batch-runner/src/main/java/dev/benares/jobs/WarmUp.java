package dev.benares.jobs;

import dev.benares.engine.Puzzle;
import dev.benares.engine.Solver;
import dev.benares.engine.SolvingMethod;
import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.runs.Run;
import dev.benares.runs.RunKind;
import dev.benares.runs.RunPlan;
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
