package dev.benares.jobs;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.engine.Solver;

import dev.benares.store.TimedMoves;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/** The step's processor: method, referee and checksum over one range, timed. Each thread has a solver of its own. */
final class RangeSolver implements ItemProcessor<MoveRange, TimedMoves> {

    private final Map<Thread, Solver> solvers = new ConcurrentHashMap<>();
    private final Puzzle puzzle;
    private final RunPlan plan;
    private final BooleanSupplier cutShort;
    private final Clock clock;

    RangeSolver(Puzzle puzzle, RunPlan plan, BooleanSupplier cutShort, Clock clock) {
        this.puzzle = puzzle;
        this.plan = plan;
        this.cutShort = cutShort;
        this.clock = clock;
    }

    @Override
    public TimedMoves process(MoveRange range) {
        Solver solver = solvers.computeIfAbsent(
                Thread.currentThread(), thread -> new Solver(puzzle, plan.method(), plan.replayAll()));
        Instant startedAt = clock.instant();
        WorkTimer watch = new WorkTimer();
        CheckedMoves moves = solver.solve(range, cutShort);
        Duration cpu = watch.cpu();
        return new TimedMoves(moves, startedAt, watch.elapsed(), cpu);
    }
}
