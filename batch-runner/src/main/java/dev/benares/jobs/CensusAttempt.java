package dev.benares.jobs;

import dev.benares.core.search.Census;
import dev.benares.core.search.CensusPlan;
import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MismatchException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Verdict;

import dev.benares.store.CensusRows;
import java.math.BigInteger;
import java.time.Duration;

/** An attempt at a census. An item is a checkpoint's worth of the search: many small depths, or part of a large one. */
final class CensusAttempt extends AttemptJob {
    private final Run run;
    private final CensusPlan plan;
    private final CensusRows rows;
    private boolean finished;

    private record Timed(Census.Step step, Duration cpu) {}

    CensusAttempt(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run) {
        super(workplace, supervisor, options, run);
        this.run = run;
        this.plan = Families.of(run.plan().puzzle()).census(run.plan().puzzle());
        this.rows = new CensusRows(store);
    }

    @Override
    BatchJobs.ChunkStep<Duration, Timed> step() {
        Order.checkMemory(plan);
        rows.verify(run, false).stream().findFirst().ifPresent(problem -> {
            throw new MismatchException(
                    problem + " 'benares verify " + run.id() + " --repair' takes the census again.");
        });
        Census census = new Census(plan, rows.cursor(run), rows.pieces(run));
        return new BatchJobs.ChunkStep<>(
                () -> finished ? null : beginRound(),
                time -> {
                    WorkTimer watch = new WorkTimer();
                    return new Timed(census.goOn(() -> mustCutShort() || watch.exceeds(time)), watch.cpu());
                },
                steps -> steps.forEach(this::write));
    }

    private void write(Timed timed) {
        commit(elapsed -> rows.commit(id, timed.step(), timed.cpu(), elapsed));
        finished = timed.step().finished();
    }

    /** A census keeps positions only while it has some left to expand. */
    @Override
    Verdict verdict() {
        Census.Cursor cursor = rows.cursor(run);
        if (cursor.depth() < 0 || rows.pieces(run).iterator().hasNext()) {
            return Verdict.PARTIAL;
        }
        BigInteger transfer = plan.transfer();
        boolean agrees = store.runs().get(run.id()).measured().equals(run.plan().predicted())
                && (transfer == null || transfer.equals(BigInteger.valueOf(cursor.transfer())));
        return agrees ? Verdict.MATCH : Verdict.MISMATCH;
    }
}
