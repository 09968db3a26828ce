package dev.benares.report.runs;

import dev.benares.core.moves.Stretch;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stands.
 *
 * @param done the unbroken stretch from its first move that is checked and committed
 * @param failure why it failed, if it did
 */
public record Run(
        long id,
        RunPlan plan,
        RunStatus status,
        Verdict verdict,
        @Nullable String failure,
        Stretch done,
        Effort effort) {

    public BigInteger measured() {
        return done.range().count();
    }

    public BigInteger difference() {
        return measured().subtract(plan.predicted());
    }

    public boolean isCompleted() {
        return status == RunStatus.COMPLETED;
    }

    public double seconds() {
        return Figures.seconds(effort.elapsed());
    }

    public double cpuSeconds() {
        return Figures.seconds(effort.cpu());
    }

    /** Null before any work was timed; for a composed run, which did not visit its moves; and for boards, whose time is search. */
    public @Nullable Double movesPerSecond() {
        return seconds() == 0 || plan.isComposed() || plan.kind() == RunKind.BOARDS
                ? null
                : effort.moves().doubleValue() / seconds();
    }

    /** Below 1 until the last move is there, however close it comes. */
    public double fraction() {
        if (plan.batch() != null) {
            return (double) effort.boardsDone() / plan.batch().boards();
        }
        if (measured().equals(plan.predicted())) {
            return isCompleted() || measured().signum() > 0 ? 1 : 0;
        }
        return Math.min(measured().doubleValue() / plan.predicted().doubleValue(), Math.nextDown(1.0));
    }

    /** At the measured rate; null while there is none. */
    public @Nullable Double secondsLeft() {
        if (isCompleted()) {
            return 0.0;
        }
        Double rate = movesPerSecond();
        return rate == null || rate == 0
                ? null
                : plan.predicted().subtract(effort.moves()).doubleValue() / rate;
    }

    /** As in "run 3 (legend)" or "composed run 4". */
    public String label() {
        return (plan.isComposed() ? "composed run " : "run ")
                + id
                + (plan.name() == null ? "" : " (" + plan.name() + ")");
    }

    /** This run, once its process is known to have died. */
    public Run interrupted() {
        return new Run(id, plan, RunStatus.INTERRUPTED, verdict, failure, done, effort);
    }
}
