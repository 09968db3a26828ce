package dev.benares.core.runs;

import dev.benares.core.moves.Checksum;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stands.
 *
 * @param remark what its figures alone would hide, such as which boards differ
 * @param failure why it failed, if it did
 * @param judged the verdict that is stored
 * @param damage what a check has found wrong with its stored work
 */
public record Run(
        long id,
        RunPlan plan,
        RunStatus status,
        Verdict judged,
        @Nullable String failure,
        @Nullable String damage,
        Totals totals,
        Effort effort,
        @Nullable String remark,
        @Nullable Outlook outlook) {

    public BigInteger measured() {
        return totals.measured();
    }

    public Checksum checksum() {
        return totals.checksum();
    }

    public Verdict verdict() {
        return damage == null ? judged : Verdict.DAMAGED;
    }

    /** Null where there is no solution, since 0 would pass for a count. */
    public @Nullable BigInteger knownMeasure() {
        return plan.basis() == Basis.UNSOLVABLE ? null : measured();
    }

    /** Null while a search has yet to tell, and where there is no solution and nobody said that there was. */
    public @Nullable BigInteger knownPrediction() {
        return plan.isSearching() || (plan.basis() == Basis.UNSOLVABLE && !isOwnPredicted()) ? null : plan.predicted();
    }

    /** Whether its prediction is a figure of its user's. */
    public boolean isOwnPredicted() {
        return plan.basis() == Basis.GIVEN || (plan.basis() == Basis.UNSOLVABLE && judged == Verdict.MISMATCH);
    }

    /** Its user's formula, where that gave the prediction. */
    public @Nullable String usedFormula() {
        return isOwnPredicted() ? plan.extent().formula() : null;
    }

    public String measuredText() {
        return knownMeasure() == null ? "none" : Figures.count(measured());
    }

    public String predictedText() {
        return plan.isSearching()
                ? "searching"
                : knownPrediction() == null ? "none" : plan.basis().predicted(plan.predicted());
    }

    public Run withDamage(String found) {
        return new Run(id, plan, status, judged, failure, found, totals, effort, remark, outlook);
    }

    public Run withRemark(@Nullable String text) {
        return new Run(id, plan, status, judged, failure, damage, totals, effort, text, outlook);
    }

    public Run withOutlook(@Nullable Outlook scheduled) {
        return new Run(id, plan, status, judged, failure, damage, totals, effort, remark, scheduled);
    }

    /** Null unless it has ended in a count that can be relied on. */
    public @Nullable BigInteger difference() {
        return !isCompleted() || knownMeasure() == null || damage != null
                ? null
                : measured().subtract(plan.predicted());
    }

    /** Whether it failed, is damaged, or differs from its prediction. */
    public boolean isBad() {
        return status == RunStatus.FAILED || judged == Verdict.MISMATCH || damage != null;
    }

    /** Whether it differs from its user's own prediction, and is otherwise sound. That is a result, and no problem. */
    public boolean isFinding() {
        return isCompleted() && judged == Verdict.MISMATCH && isOwnPredicted() && damage == null;
    }

    /** Whether it is unfinished, and has not ended at its budget. */
    public boolean isOpen() {
        return !isCompleted() && status != RunStatus.OVER_BUDGET;
    }

    public boolean isProved() {
        return effort.search().proof() != null;
    }

    /** Whether all its moves are measured, and only its proof is missing. */
    public boolean awaitsProof() {
        return plan.extent().prove()
                && !isProved()
                && !plan.isSearching()
                && measured().equals(plan.length());
    }

    public boolean hasSearch() {
        return plan.puzzle().isSearched() || plan.extent().prove();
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

    /** Null before any work was timed; for a composed run, which did not visit its moves; and for parts, whose time is search. */
    public @Nullable Double movesPerSecond() {
        double enumerating = seconds() - Figures.seconds(effort.search().elapsed());
        return enumerating <= 0 || plan.isSearching() || plan.isComposed() || plan.workload() instanceof Workload.Parts
                ? null
                : effort.moves().doubleValue() / enumerating;
    }

    /** The rate for people: null too for a run so short that it would only measure its start. */
    public @Nullable Double tellingRate() {
        return isTelling(
                        effort.moves(),
                        seconds() - Figures.seconds(effort.search().elapsed()))
                ? movesPerSecond()
                : null;
    }

    public static boolean isTelling(BigInteger moves, double seconds) {
        return moves.doubleValue() >= 1e6 || seconds >= 2;
    }

    /** How many of its kind's steps are done. */
    public BigInteger progress() {
        return plan.workload() instanceof Workload.Parts ? BigInteger.valueOf(effort.partsDone()) : measured();
    }

    /** How many steps it has in all. */
    public BigInteger progressLength() {
        return plan.workload() instanceof Workload.Parts parts ? BigInteger.valueOf(parts.count()) : plan.length();
    }

    /** Below 1 until the last step is done, however close it comes. */
    public double fraction() {
        if (progress().equals(progressLength())) {
            return isCompleted() || progress().signum() > 0 ? 1 : 0;
        }
        return Math.min(progress().doubleValue() / progressLength().doubleValue(), Math.nextDown(1.0));
    }

    /** At the measured rate; null while there is none. */
    public @Nullable Double secondsLeft() {
        if (isCompleted()) {
            return 0.0;
        }
        Double rate = movesPerSecond();
        // The positions of a census come at no steady rate, and a proof's length is not known beforehand.
        return rate == null || rate == 0 || !plan.kind().oneSolution() || awaitsProof() || !isOpen()
                ? null
                : plan.length().subtract(effort.moves()).doubleValue() / rate;
    }

    /** The same, with the pauses between its schedule's firings. */
    public @Nullable Double calendarSecondsLeft() {
        return outlook == null ? secondsLeft() : Double.valueOf(outlook.seconds());
    }

    /** In words; null once it is completed, and while there is no rate. */
    public @Nullable String timeLeft() {
        Double work = secondsLeft();
        if (work == null || isCompleted()) {
            return null;
        }
        return outlook == null
                ? Figures.duration(work) + " at that rate"
                : Figures.duration(outlook.seconds()) + " on the schedule " + String.join(" and ", outlook.schedules())
                        + ", for " + Figures.duration(work) + " of work";
    }

    /** As in "run 3 (legend)" or "composed run 4". */
    public String label() {
        return (plan.isComposed() ? "composed run " : "run ")
                + id
                + (plan.name() == null ? "" : " (" + plan.name() + ")");
    }

    public Run withStatus(RunStatus other) {
        return new Run(id, plan, other, judged, failure, damage, totals, effort, remark, outlook);
    }
}
