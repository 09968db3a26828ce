package dev.benares.report.text;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Verdict;
import dev.benares.core.status.Event;
import dev.benares.core.status.ScheduleState;
import dev.benares.core.status.Status;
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

    public static String of(List<Run> runs, Status now) {
        Prometheus page = new Prometheus(runs);
        page.add(now);
        page.gauge("predicted_moves", "Moves that the run should hold when complete.", Run::knownPrediction);
        page.gauge("measured_moves", "Moves checked and committed without a gap.", Run::knownMeasure);
        page.gauge("done_ratio", "The fraction that is done.", Run::fraction);
        page.gauge("moves_per_second", "The mean rate; absent for a composed run.", Run::movesPerSecond);
        page.gauge("work_seconds", "Working time over all attempts.", Run::seconds);
        page.gauge("left_seconds", "Time left at the mean rate.", Run::secondsLeft);
        page.gauge(
                "calendar_left_seconds",
                "The same, with the pauses between its schedule's firings.",
                Run::calendarSecondsLeft);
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
        page.head("run_status", "1 for the status that the run has.");
        for (Run run : runs) {
            for (RunStatus status : RunStatus.values()) {
                page.sample("status", run, ",status=\"" + status + "\"", status == run.status() ? 1 : 0);
            }
        }
        return page.text.toString();
    }

    private void gauge(String name, String help, Function<Run, @Nullable Number> value) {
        head("run_" + name, help);
        runs.forEach(run -> Optional.ofNullable(value.apply(run)).ifPresent(number -> sample(name, run, "", number)));
    }

    private void head(String name, String help) {
        text.append("# HELP benares_" + name + " " + help + "\n# TYPE benares_" + name + " gauge\n");
    }

    private void sample(String name, Run run, String moreLabels, Number value) {
        RunPlan plan = run.plan();
        String label = escaped(requireNonNullElse(plan.name(), ""));
        text.append("benares_run_" + name + "{run=\"" + run.id() + "\",name=\"" + label + "\",puzzle=\""
                + plan.puzzle().family() + "\",size=\"" + plan.puzzle().size() + "\",method=\"" + plan.method() + "\""
                + moreLabels + "} " + value + "\n");
    }

    private void add(Status status) {
        head("problems", "What 'benares status' would list.");
        for (Event.Kind kind : Event.Kind.values()) {
            if (kind.isAlarm() && kind != Event.Kind.INTERRUPTED) {
                text.append("benares_problems{kind=\"" + kind + "\"} "
                        + status.problems().stream()
                                .filter(problem -> problem.kind() == kind)
                                .count() + "\n");
            }
        }
        head("scheduler_up", "1 while a scheduler runs.");
        text.append("benares_scheduler_up " + (status.schedulerRuns() ? 1 : 0) + "\n");
        List<ScheduleState> all = status.schedules();
        gauge("paused", "1 if it is paused.", all, schedule -> schedule.paused() ? 1 : 0);
        gauge(
                "failing",
                "1 if its last firing failed, and that is not mended.",
                all,
                schedule -> schedule.failing() ? 1 : 0);
        gauge(
                "overdue",
                "1 if a firing is due that no scheduler has begun.",
                all,
                schedule -> schedule.overdueSince() == null ? 0 : 1);
        gauge(
                "next_timestamp_seconds",
                "When it fires next.",
                all,
                schedule -> schedule.paused() ? null : schedule.next().get(0).getEpochSecond());
        head("schedule_last_timestamp_seconds", "When its last firing was due, and how that ended.");
        all.forEach(schedule -> Optional.ofNullable(schedule.last())
                .ifPresent(last -> sample(
                        "last_timestamp_seconds",
                        schedule,
                        ",outcome=\"" + last.outcome() + "\"",
                        last.dueAt().getEpochSecond())));
    }

    private void gauge(
            String name, String help, List<ScheduleState> schedules, Function<ScheduleState, @Nullable Number> value) {
        head("schedule_" + name, help);
        schedules.forEach(schedule ->
                Optional.ofNullable(value.apply(schedule)).ifPresent(number -> sample(name, schedule, "", number)));
    }

    private void sample(String name, ScheduleState schedule, String moreLabels, Number value) {
        text.append("benares_schedule_" + name + "{schedule=\"" + escaped(schedule.name()) + "\"" + moreLabels + "} "
                + value + "\n");
    }

    private static String escaped(String label) {
        return label.replace("\\", "\\\\").replace("\"", "\\\"");
    }
}
