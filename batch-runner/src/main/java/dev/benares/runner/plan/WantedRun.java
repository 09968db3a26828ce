package dev.benares.runner.plan;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import org.jspecify.annotations.Nullable;

/** One run that a request asks for. */
final class WantedRun {
    final RunPlan plan;

    /** Which of the repeats of its plan it is, from 0. */
    final int copy;

    /** Its place among the runs of its series. Two tables that ask for the same run give it the same. */
    final int number;

    /** As it was last read. Null until it is found or queued, and once it has been deleted. */
    volatile @Nullable Run run;

    /** Of its latest assignment in this job. */
    RunOutcome outcome = RunOutcome.UNFINISHED;

    boolean tooLarge;

    WantedRun(RunPlan plan, int copy, int number) {
        this.plan = plan;
        this.copy = copy;
        this.number = number;
    }

    /** Leaves it out of this job, since it has been deleted or another process has it. */
    void forget() {
        run = null;
        outcome = RunOutcome.ENDED;
    }

    /** The run's row decides, since a worker's reply may be lost. */
    void endIfFailedSince(Outset outset) {
        Run stored = run;
        if (stored != null && outset.precedesFailureOf(stored)) {
            outcome = RunOutcome.ENDED;
        }
    }

    /** Whether this job has done all that it can for it. */
    boolean hasEnded() {
        return outcome == RunOutcome.ENDED || outcome == RunOutcome.HALTED;
    }

    /** Whether it, or its proof, has ended at a budget that this job cannot improve on. */
    boolean isOverBudget(Allowance allowance, long memory) {
        Run stored = run;
        return stored != null
                && stored.workStatus() == RunStatus.OVER_BUDGET
                && (hasEnded() || allowance.isSpentBy(stored, memory));
    }

    /** Whether it has failed in this job, or was halted. */
    boolean isStuck() {
        Run stored = run;
        return outcome == RunOutcome.HALTED
                || (hasEnded() && stored != null && stored.workStatus() == RunStatus.FAILED);
    }

    boolean isCounted() {
        Run stored = run;
        return stored != null && stored.isCompleted();
    }

    int size() {
        return plan.puzzle().size();
    }
}
