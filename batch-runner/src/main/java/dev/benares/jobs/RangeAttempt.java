package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.StoreMode;
import dev.benares.report.runs.Verdict;

import dev.benares.store.TimedMoves;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;

/** An attempt at a run of the engine on this process's threads: an item is a range of moves. */
final class RangeAttempt extends AttemptJob {
    private final RunPlan plan;
    private final RangeItems items;

    RangeAttempt(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run, MoveRange scope) {
        super(workplace, supervisor, options, run);
        this.plan = run.plan();
        this.items = new RangeItems(workplace, run, id, scope, threads);
    }

    @Override
    BatchJobs.ChunkStep<MoveRange, TimedMoves> step() {
        return new BatchJobs.ChunkStep<MoveRange, TimedMoves>(
                new OpenRanges(items.open(), items.puzzle.solution(), threads, this::sizeOfRanges),
                new RangeSolver(items.puzzle, plan, this::mustCutShort, workplace.clock()),
                BatchJobs.eachRound(this::write));
    }

    private BigInteger sizeOfRanges(BigInteger evenShare) {
        Duration time = beginRound();
        // Composing costs the same for any number of moves, so there is nothing to cut.
        return plan.isComposed() ? evenShare : items.pace.next(time, evenShare);
    }

    private void write(List<TimedMoves> chunks) {
        Stopwatch writing = new Stopwatch();
        commit(elapsed -> items.ledger.commit(chunks, elapsed));
        long moves = chunks.stream()
                .mapToLong(chunk -> chunk.range().count().longValue())
                .sum();
        Duration time = chunks.stream().map(TimedMoves::elapsed).reduce(Duration.ZERO, Duration::plus);
        // Rows cost their writing, which every thread waits for. Any other commit costs the same whatever its size.
        items.pace.observe(
                moves,
                plan.store() == StoreMode.ROWS ? time.plus(writing.elapsed().multipliedBy(chunks.size())) : time);
    }

    @Override
    Verdict verdict() {
        return items.verdict();
    }
}
