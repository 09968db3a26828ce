package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Runs a method in memory until the JVM has compiled it, so that the first of several runs is timed fairly. */
final class WarmUp {
    private static final Duration PER_METHOD = Duration.ofMillis(300);
    private static final BigInteger SAMPLE = BigInteger.valueOf(1 << 21);

    private WarmUp() {}

    static void run(Run run, Function<PuzzleSpec, Puzzle> puzzles, BooleanSupplier enough) {
        if (!run.plan().puzzle().isSearched()) {
            RunPlan plan = run.plan();
            Puzzle puzzle = puzzles.apply(plan.puzzle());
            MoveRange sample = new MoveRange(plan.first(), SAMPLE).intersection(MoveTables.rangeOf(run));
            Stopwatch watch = new Stopwatch();
            try {
                while (!watch.exceeds(PER_METHOD) && !enough.getAsBoolean()) {
                    new Solver(puzzle, MovesKind.methodOf(plan), plan.replayAll()).solve(sample, () -> false);
                }
            } catch (MismatchException e) {
                // The run itself will meet this, and record it.
                return;
            }
        }
    }
}
