package dev.benares.report.html;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Verdict;

/** A run's result in a word and a sign, so that it reads without colour. The worst come first. */
public enum ResultLabel {
    MISMATCH("✗"),
    DAMAGED("✗"),
    FAILED("!"),
    UNFINISHED("…"),
    OVER_BUDGET("‖"),
    UNSOLVABLE("∅"),
    /** Its prediction came from the search that found it, so their agreement confirms nothing. */
    SEARCHED("○"),
    MATCH("✓");

    private final String sign;

    ResultLabel(String sign) {
        this.sign = sign;
    }

    public static ResultLabel of(Run run) {
        return switch (run.verdict()) {
            case MATCH -> run.isBad() ? FAILED : run.basis() == Basis.SEARCH ? SEARCHED : MATCH;
            case PARTIAL ->
                run.status() == RunStatus.FAILED
                        ? FAILED
                        : run.status() == RunStatus.OVER_BUDGET ? OVER_BUDGET : UNFINISHED;
            case UNSOLVABLE, DAMAGED, MISMATCH -> ofVerdict(run.verdict());
        };
    }

    /** Where the verdict is all there is to go by, as for a board. */
    public static ResultLabel ofVerdict(Verdict verdict) {
        return switch (verdict) {
            case MATCH -> MATCH;
            case UNSOLVABLE -> UNSOLVABLE;
            case DAMAGED -> DAMAGED;
            case MISMATCH -> MISMATCH;
            case PARTIAL -> UNFINISHED;
        };
    }

    public boolean isBad() {
        return this == MISMATCH || this == DAMAGED || this == FAILED;
    }

    public String cssClass() {
        return isBad() ? "bad" : this == MATCH ? "good" : this == SEARCHED ? "plain" : "open";
    }

    public String sign() {
        return sign;
    }

    public String label(Run run) {
        return sign + " "
                + (this == UNFINISHED
                        ? "partial, " + run.status()
                        : this == SEARCHED ? "found by search" : Words.of(this));
    }
}
