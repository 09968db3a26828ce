package dev.benares.report.html;

import dev.benares.core.runs.Run;
import java.math.BigInteger;
import java.time.Instant;

/** When a page was made, and in what kind of report. */
public record Edition(Instant madeAt, Kind kind) {
    /** A report of more runs is compact, unless all its pages are asked for. */
    public static final int MOST_RUNS_IN_FULL = 500;

    /** Where its pages come from, and which there are. */
    public enum Kind {
        /** From a server, so that each page keeps itself fresh. */
        LIVE,
        /** Files, with a page for every run. */
        FULL,
        /** Files, in which an ordinary small run is shown on the page of its series. */
        COMPACT
    }

    public boolean live() {
        return kind == Kind.LIVE;
    }

    public boolean hasPageFor(Run run) {
        return kind != Kind.COMPACT || !isOrdinary(run) || isLong(run);
    }

    /** A count that differs from its user's own prediction is no trouble: its series tells of that. */
    private static boolean isOrdinary(Run run) {
        return run.plan().isTerm()
                && run.plan().kind().oneSolution()
                && !run.needsWork()
                && (!run.isBad() || run.isFinding());
    }

    /** Long enough to have a rate. A composed run visits no moves, so only its time counts. */
    private static boolean isLong(Run run) {
        return Run.isTelling(run.plan().isComposed() ? BigInteger.ZERO : run.measured(), run.seconds())
                || LegendPanel.isOf(run);
    }
}
