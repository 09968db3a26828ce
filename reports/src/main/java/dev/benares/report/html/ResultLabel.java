package dev.benares.report.html;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.BoardResult;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;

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
            case UNSOLVABLE -> UNSOLVABLE;
            case DAMAGED -> DAMAGED;
            case MISMATCH -> MISMATCH;
            case PARTIAL ->
                run.status() == RunStatus.FAILED
                        ? FAILED
                        : run.status() == RunStatus.OVER_BUDGET ? OVER_BUDGET : UNFINISHED;
        };
    }

    public static ResultLabel of(BoardResult board) {
        return switch (board.verdict()) {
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
