package dev.benares.runner.plan;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.SeriesProgress;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a series has come, worked out from its runs alone.
 *
 * @param open the runs that are still to do, in order
 * @param done the numbers of those that have a count, or have ended at a budget
 * @param failed the numbers of those that this job cannot finish
 * @param aim that of the first open run: once a proof is over its budget, the larger sizes are only counted
 * @param before the last run that is done before that
 * @param ending what leaves its larger sizes untried, if anything does
 */
record Standing(
        List<WantedRun> open,
        BitSet done,
        BitSet failed,
        Allowance.Aim aim,
        @Nullable Run before,
        SeriesProgress.@Nullable Stage ending) {

    /** Without a budget every run is done in full, whatever has become of the others. {@code memory} is that of the machine that works. */
    static Standing of(List<WantedRun> wanted, Allowance allowance, long memory) {
        List<WantedRun> open = new ArrayList<>();
        BitSet done = new BitSet();
        BitSet failed = new BitSet();
        Allowance.Aim aim = allowance.aim();
        Allowance.Aim firstAim = aim;
        Run before = null;
        for (WantedRun one : wanted) {
            Run run = one.run;
            boolean spent = one.isOverBudget(allowance, memory);
            if (!spent && !one.hasEnded() && (run == null || needsWork(run, aim, allowance))) {
                open.add(one);
            } else if (run != null) {
                boolean stuck = one.isStuck();
                (stuck ? failed : done).set(one.number);
                if (allowance.budget().isPresent() && !run.isCompleted()) {
                    return new Standing(
                            open,
                            done,
                            failed,
                            firstAim,
                            before,
                            stuck ? SeriesProgress.Stage.ENDED_BY_A_FAILURE : endingOf(run));
                }
                aim = spent && allowance.budget().isPresent() ? Allowance.Aim.COUNT : aim;
                if (open.isEmpty()) {
                    firstAim = aim;
                    before = run;
                }
            }
        }
        return new Standing(open, done, failed, firstAim, before, null);
    }

    /** A study waits for no proof that it does not ask for, or has given up, even if another process is at work on that. */
    private static boolean needsWork(Run run, Allowance.Aim aim, Allowance allowance) {
        if (allowance.budget().isEmpty() || !run.isCompleted()) {
            return run.needsWork();
        }
        return aim == Allowance.Aim.PROOF
                ? run.needsWork() || !run.isProved()
                : run.needsWork() && !run.awaitsProof() && run.workStatus() != RunStatus.RUNNING;
    }

    private static SeriesProgress.Stage endingOf(Run run) {
        return run.effort().overMemory() == null
                ? SeriesProgress.Stage.ENDED_BY_TIME
                : SeriesProgress.Stage.ENDED_BY_MEMORY;
    }

    double secondsBefore() {
        return before == null ? 0 : before.seconds();
    }
}
