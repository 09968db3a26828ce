package dev.benares.report.html;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;

/** A run's result in a word and a sign, so that it reads without colour. The worst come first. */
public enum ResultLabel {
    MISMATCH("✗"),
    DAMAGED("✗"),
    FAILED("!"),
    UNFINISHED("…"),
    UNSOLVABLE("∅"),
    MATCH("✓");

    private final String sign;

    ResultLabel(String sign) {
        this.sign = sign;
    }

    public static ResultLabel of(Run run) {
        return switch (run.verdict()) {
            case MATCH -> MATCH;
            case UNSOLVABLE -> UNSOLVABLE;
            case DAMAGED -> DAMAGED;
            case MISMATCH -> MISMATCH;
            case PARTIAL -> run.status() == RunStatus.FAILED ? FAILED : UNFINISHED;
        };
    }

    public boolean isBad() {
        return this == MISMATCH || this == DAMAGED || this == FAILED;
    }

    public String cssClass() {
        return isBad() ? "bad" : this == MATCH ? "good" : "open";
    }

    public String label(Run run) {

        return sign + " " + (this == UNFINISHED ? "partial, " + run.status() : Words.of(this));
    }
}
