package dev.benares.jobs;

import dev.benares.engine.Puzzle;
import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.runs.Run;
import dev.benares.runs.RunPlan;
import dev.benares.runs.StoreMode;
import dev.benares.runs.Verdict;
import dev.benares.store.Ledger;
import dev.benares.store.StoredMoves;
import dev.benares.store.TimedMoves;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;

/** An attempt at a run of the engine: an item is a range of moves. */
final class RangeAttempt extends AttemptJob {
    /** A run this short is expanded into the view {@code moves} when it completes. */
    private static final BigInteger SHORT_RUN = BigInteger.valueOf(65_536);

    private final RunPlan plan;
    private final Puzzle puzzle;
    private final MoveRange scope;
    private final Ledger ledger;
    private final Pace pace;

    RangeAttempt(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run, MoveRange scope) {
        super(workplace, supervisor, options, run);
        this.plan = run.plan();
        this.puzzle = workplace.puzzleOf(run);
        this.scope = scope;
        this.ledger = new Ledger(store, id, puzzle);
        this.pace = Pace.of(plan.store(), threads);
    }

    @Override
    BatchJobs.ChunkStep<MoveRange, TimedMoves> step() {
        List<MoveRange> open = ledger.openRanges().stream()
                .map(scope::intersection)
                .filter(range -> !range.isEmpty())
                .toList();
        return new BatchJobs.ChunkStep<MoveRange, TimedMoves>(
                new OpenRanges(open, puzzle.solution(), threads, this::sizeOfRanges),
                new RangeSolver(puzzle, plan, this::mustCutShort, workplace.clock()),
                this::write);
    }

    private BigInteger sizeOfRanges(BigInteger evenShare) {
        Duration time = beginRound();
        // Composing costs the same for any number of moves, so there is nothing to cut.
        return plan.isComposed() ? evenShare : pace.next(time, evenShare);
    }

    private void write(List<? extends TimedMoves> chunks) {
        Stopwatch writing = new Stopwatch();
        commit(elapsed -> ledger.commit(chunks, elapsed));
        long moves = chunks.stream()
                .mapToLong(chunk -> chunk.range().count().longValue())
                .sum();
        Duration time = chunks.stream().map(TimedMoves::elapsed).reduce(Duration.ZERO, Duration::plus);
        // Rows cost their writing, which every thread waits for. Any other commit costs the same whatever its size.
        pace.observe(
                moves,
                plan.store() == StoreMode.ROWS ? time.plus(writing.elapsed().multipliedBy(chunks.size())) : time);
    }

    @Override
    Verdict verdict() {
        if (!ledger.openRanges().isEmpty()) {
            return Verdict.PARTIAL;
        }
        Run run = store.runs().get(id.run());
        if (plan.whole() && !run.done().end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(run.done().end()) + ", which is not the goal.");
        }
        if (plan.store() == StoreMode.BLOCKS && run.measured().compareTo(SHORT_RUN) <= 0) {
            new StoredMoves(store, run, puzzle).expand(run.done().range());
        }
        return run.measured().equals(plan.predicted()) ? Verdict.MATCH : Verdict.MISMATCH;
    }
}
