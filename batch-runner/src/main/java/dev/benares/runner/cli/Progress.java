package dev.benares.runner.cli;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Workload;
import dev.benares.core.status.Event;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows committed progress: a bar on a terminal, and a rare plain line elsewhere. */
final class Progress implements WorkListener {
    private static final int BAR_WIDTH = 16;
    private static final String CLEAR_LINE = "\r\u001B[K";

    /** Counted from the first checkpoint. By then the rate has settled, and a short run has been spared the noise. */
    private static final Duration FIRST_LINE = Duration.ofMillis(1500);

    private static final Duration RAREST_LINE = Duration.ofMinutes(10);
    private static final Duration RAREST_ADVANCE = Duration.ofSeconds(30);

    private final Terminal terminal;
    private final boolean verbose;
    private final int width;
    private final Function<Run, @Nullable String> nextMilestone;
    private @Nullable Stopwatch sinceLine;
    private Duration nextLine = FIRST_LINE;
    private Stopwatch sinceAdvance = new Stopwatch();
    private Duration nextAdvance = Duration.ofSeconds(4);
    private boolean barShown;
    private boolean toldOfTables;

    Progress(Terminal terminal, boolean verbose, int width, Function<Run, @Nullable String> nextMilestone) {
        this.width = width;
        this.nextMilestone = nextMilestone;
        this.terminal = terminal;
        this.verbose = verbose;
    }

    @Override
    public synchronized void checkpointed(Run run) {
        Double rate = run.movesPerSecond();
        Double left = run.secondsLeft();
        if (run.plan().isSearching()) {
            searching(run);
            return;
        } else if (run.awaitsProof()) {
            sayIfDue(() -> run.label() + ": proving, " + RunFacts.proof(run));
            return;
        } else if (run.plan().isComposed()
                || (run.plan().puzzle().isSearched() && run.measured().signum() == 0)) {
            return;
        }
        String outlook = rate == null || left == null
                ? Figures.duration(run.seconds()) + " so far"
                : Figures.rate(rate) + ", " + Figures.duration(left) + " left";

        if (terminal.errIsTerminal() && !verbose) {
            String done = run.plan().workload() instanceof Workload.Units
                    ? Figures.count(run.measured(), run.plan().kind().unit())
                    : RunFacts.progress(run);
            drawBar("run " + run.id(), run.fraction(), ", " + done + next(run) + ", " + outlook);
        } else if (verbose || left == null || left > 1) {
            sayIfDue(() -> run.label() + ": " + RunFacts.progress(run) + " saved, " + outlook + next(run));
        }
    }

    @Override
    public synchronized void advanced(int done, int left) {
        String figures = Figures.count(done, "run") + " done so far, " + Figures.count(left) + " left";
        if (terminal.errIsTerminal() && !verbose) {
            drawBar("all runs", (double) done / Math.max(1, done + left), ", " + figures);
        } else if (verbose || (left > 0 && sinceAdvance.exceeds(nextAdvance))) {
            terminal.say(figures + ".");
            sinceAdvance = new Stopwatch();
            nextAdvance = Collections.min(List.of(nextAdvance.multipliedBy(2), RAREST_ADVANCE));
        }
    }

    private String next(Run run) {
        String next = nextMilestone.apply(run);
        return next == null ? "" : ", next: " + next;
    }

    private void searching(Run run) {
        if (terminal.errIsTerminal() && !verbose) {
            drawBar(
                    "run " + run.id() + ", searching",
                    (double) run.effort().search().size()
                            / Math.max(1, run.plan().puzzle().size()),
                    " of the size: " + RunFacts.search(run));
        } else {
            sayIfDue(() -> run.label() + ": searching, " + RunFacts.search(run));
        }
    }

    private void sayIfDue(Supplier<String> line) {
        if (sinceLine == null) {
            sinceLine = new Stopwatch();
        }
        if (verbose || sinceLine.exceeds(nextLine)) {
            clearBar();
            terminal.say(line.get());
            sinceLine = new Stopwatch();
            nextLine = Collections.min(List.of(nextLine.multipliedBy(8), RAREST_LINE));
        }
    }

    @Override
    public synchronized void buildingTables(double fraction) {
        if (terminal.errIsTerminal()) {
            drawBar("Building pattern tables, once", fraction, "");
        } else if (!toldOfTables) {
            terminal.say("Building pattern tables. They are cached for next time.");
            toldOfTables = true;
        }
    }

    private void drawBar(String what, double fraction, String more) {
        int filled = (int) (fraction * BAR_WIDTH);
        String bar = " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] ";
        String figures = Figures.percent(fraction) + more;
        String line = what + (what.length() + bar.length() + figures.length() < width ? bar : ": ") + figures;
        // A line that wraps cannot be drawn over, so it ends at the last clause that fits.
        terminal.err()
                .print(CLEAR_LINE
                        + (line.length() < width
                                ? line
                                : line.substring(0, Math.max(0, line.lastIndexOf(", ", width - 1)))));
        terminal.err().flush();
        barShown = true;
    }

    @Override
    public synchronized void wentWrong(Event event) {
        if (event.kind() == Event.Kind.FAILED) {
            notice(event.text());
        }
    }

    @Override
    public synchronized void jobEnded() {
        clearBar();
    }

    @Override
    public synchronized void notice(String message) {
        clearBar();
        terminal.say(message);
    }

    private void clearBar() {
        if (barShown) {
            terminal.err().print(CLEAR_LINE);
            terminal.err().flush();
            barShown = false;
        }
    }
}
