package dev.benares.jobs;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.StoreMode;
import dev.benares.report.runs.Verdict;

import dev.benares.store.AttemptId;
import dev.benares.store.Ledger;
import dev.benares.store.Store;
import dev.benares.store.StoredMoves;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;

/** The moves of a run of the engine that no chunk covers, within a scope. */
final class RangeItems implements Items {
    /** A run this short is expanded into the view {@code moves} when it completes. */
    private static final BigInteger SHORT_RUN = BigInteger.valueOf(65_536);

    final Puzzle puzzle;
    final Ledger ledger;
    final Pace pace;

    private final Store store;
    private final long run;
    private final RunPlan plan;
    private final MoveRange scope;

    RangeItems(Workplace workplace, Run run, AttemptId attempt, MoveRange scope, int threads) {
        this.store = workplace.store();
        this.run = run.id();
        this.plan = run.plan();
        this.scope = scope;
        this.puzzle = workplace.puzzleOf(run);
        this.ledger = new Ledger(store, attempt, puzzle);
        this.pace = Pace.of(plan.store(), threads);
    }

    @Override
    public List<MoveRange> open() {
        return ledger.openRanges().stream()
                .map(scope::intersection)
                .filter(range -> !range.isEmpty())
                .toList();
    }

    @Override
    public MoveRange cut(MoveRange gap, Duration time, BigInteger evenShare) {
        return puzzle.solution().cut(gap, pace.next(time, evenShare));
    }

    @Override
    public void observe(MoveRange item, Duration elapsed) {
        if (!elapsed.isZero()) {
            pace.observe(item.count().longValue(), elapsed);
        }
    }

    @Override
    public Verdict verdict() {
        if (!ledger.openRanges().isEmpty()) {
            return Verdict.PARTIAL;
        }
        Run now = store.runs().get(run);
        if (plan.whole() && !now.done().end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(now.done().end()) + ", which is not the goal.");
        }
        if (plan.store() == StoreMode.BLOCKS && now.measured().compareTo(SHORT_RUN) <= 0) {
            new StoredMoves(store, now, puzzle).expand(now.done().range());
        }
        return now.measured().equals(plan.predicted()) ? Verdict.MATCH : Verdict.MISMATCH;
    }
}
