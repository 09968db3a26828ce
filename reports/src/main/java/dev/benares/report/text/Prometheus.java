package dev.benares.report.text;

import static java.util.Objects.requireNonNullElse;

import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs in Prometheus's text format. Its samples are doubles, so large counts are exact only elsewhere. */
public final class Prometheus {
    private final List<Run> runs;
    private final StringBuilder text = new StringBuilder();

    private Prometheus(List<Run> runs) {
        this.runs = runs;
    }

    public static String of(List<Run> runs) {
        Prometheus page = new Prometheus(runs);
        page.gauge(
                "predicted_moves",
                "Moves that the run should hold when complete.",
                run -> run.plan().knownPrediction());
        page.gauge("measured_moves", "Moves checked and committed without a gap.", Run::measured);
        page.gauge("done_ratio", "The fraction that is done.", Run::fraction);
        page.gauge("moves_per_second", "The mean rate; absent for a composed run.", Run::movesPerSecond);
        page.gauge("work_seconds", "Working time over all attempts.", Run::seconds);
        page.gauge("left_seconds", "Time left at the mean rate.", Run::secondsLeft);
        page.gauge(
                "attempts",
                "How often the run was started.",
                run -> run.effort().attempts());
        page.gauge(
                "mismatch", "1 if measured and predicted disagree.", run -> run.verdict() == Verdict.MISMATCH ? 1 : 0);
        page.gauge("last_checkpoint_timestamp_seconds", "When work was last committed.", run -> {
            Instant last = run.effort().lastCheckpoint();
            return last == null ? null : last.getEpochSecond();
        });
        page.head("status", "1 for the status that the run has.");
        for (Run run : runs) {
            for (RunStatus status : RunStatus.values()) {
                page.sample("status", run, ",status=\"" + status + "\"", status == run.status() ? 1 : 0);
            }
        }
        return page.text.toString();
    }

    private void gauge(String name, String help, Function<Run, @Nullable Number> value) {
        head(name, help);
        runs.forEach(run -> Optional.ofNullable(value.apply(run)).ifPresent(number -> sample(name, run, "", number)));
    }

    private void head(String name, String help) {
        text.append("# HELP benares_run_" + name + " " + help + "\n# TYPE benares_run_" + name + " gauge\n");
    }

    private void sample(String name, Run run, String moreLabels, Number value) {
        RunPlan plan = run.plan();
        String label = requireNonNullElse(plan.name(), "").replace("\\", "\\\\").replace("\"", "\\\"");
        text.append("benares_run_" + name + "{run=\"" + run.id() + "\",name=\"" + label + "\",puzzle=\""
                + plan.puzzle().family() + "\",size=\"" + plan.puzzle().size() + "\",method=\"" + plan.method() + "\""
                + moreLabels + "} " + value + "\n");
    }
}
