package dev.benares.html;

import dev.benares.moves.Words;
import dev.benares.runs.Run;
import dev.benares.runs.RunStatus;

/** A run's result in a word and a sign, so that it reads without colour. The worst come first. */
public enum Standing {
    MISMATCH("✗"),
    FAILED("!"),
    UNFINISHED("…"),
    MATCH("✓");

    private final String sign;

    Standing(String sign) {
        this.sign = sign;
    }

    public static Standing of(Run run) {
        return switch (run.verdict()) {
            case MATCH -> MATCH;
            case MISMATCH -> MISMATCH;
            case PARTIAL -> run.status() == RunStatus.FAILED ? FAILED : UNFINISHED;
        };
    }

    public boolean isBad() {
        return this == MISMATCH || this == FAILED;
    }

    public String cssClass() {
        return isBad() ? "bad" : this == MATCH ? "good" : "open";
    }

    public String label(Run run) {
        return sign + " " + (this == UNFINISHED ? "partial, " + run.status() : Words.of(this));
    }
}
