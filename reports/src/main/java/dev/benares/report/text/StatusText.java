package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Activity;
import dev.benares.core.status.JobState;
import dev.benares.core.status.ScheduleState;
import dev.benares.core.status.Status;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code status} prints: one screen, problems first. */
public final class StatusText {
    private static final int MOST_PROBLEMS = 5;
    private static final int MOST_RUNNING = 3;
    private static final int MOST_SCHEDULES = 6;

    private StatusText() {}

    public static String of(Status status) {
        Map<String, String> rest = new LinkedHashMap<>();
        rest.put("scheduler", status.schedulerRuns() ? "running" : "not running");
        if (status.waiting() > 0) {
            rest.put("waiting", Figures.count(status.waiting(), "unfinished run") + "; 'benares resume --all' goes on");
        }
        if (!status.workers().isEmpty()) {
            rest.put("workers", status.workers().size() + " in the last hour");
        }
        Long free = status.freeBytes();
        if (free != null) {
            rest.put("disk", Figures.bytes(BigInteger.valueOf(free)) + " free");
        }
        List<ScheduleState> soonest = status.schedules().stream()
                .sorted(Comparator.comparing(schedule ->
                        schedule.paused() ? Instant.MAX : schedule.next().get(0)))
                .toList();
        // A job of one run that is running would only repeat that run.
        List<JobState> jobs = status.jobs().stream()
                .filter(job -> job.status() == RunStatus.RUNNING
                        && (job.runsDone() + job.runsLeft() > 1 || job.begun().isEmpty()))
                .toList();
        return status.headline() + ".\n"
                + some(
                        "",
                        status.problems(),
                        MOST_PROBLEMS,
                        problem -> "! " + problem.what() + "\n  " + problem.remedy())
                + (status.isIdle() ? "\nNothing is running.\n" : "")
                + some("Jobs:\n", jobs, MOST_RUNNING, job -> "  " + job.label() + ": " + job.progress())
                + some("Running:\n", status.running(), MOST_RUNNING, StatusText::line)
                + some(
                        "Next:\n",
                        soonest,
                        MOST_SCHEDULES,
                        schedule -> "  " + schedule.name() + ": " + schedule.nextText() + " (last: "
                                + schedule.lastText() + ")")
                + "\n" + RunFacts.text(rest);
    }

    private static String line(Activity activity) {
        Map<String, String> facts = new LinkedHashMap<>(RunFacts.of(activity));
        return "  " + activity.run().label() + ": " + facts.remove("done") + "\n    "
                + facts.entrySet().stream()
                        .map(fact -> fact.getKey() + " " + fact.getValue())
                        .collect(Collectors.joining("; "));
    }

    private static <T> String some(String heading, List<T> items, int most, Function<T, String> line) {
        return items.isEmpty()
                ? ""
                : "\n" + heading
                        + items.stream()
                                .limit(most)
                                .map(item -> line.apply(item) + "\n")
                                .collect(Collectors.joining())
                        + (items.size() > most
                                ? "  ... and " + Figures.count(items.size() - most) + " more; --json has them all.\n"
                                : "");
    }

    /** One schedule, with the folder of its report if it has one. */
    public static String of(ScheduleState state, @Nullable Path report) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("schedule", state.name() + (state.paused() ? " (paused)" : ""));
        facts.put("when", state.when());
        facts.put("command", state.command());
        Optional.ofNullable(report).ifPresent(folder -> facts.put("report", folder.toString()));
        if (!state.paused()) {
            facts.put("next", state.next().stream().map(state::time).collect(Collectors.joining(", ")));
        }
        Optional.ofNullable(state.last())
                .ifPresent(last ->
                        facts.put(state.failing() ? "FAILED" : "last", state.lastText() + ". " + last.detail()));
        Optional.ofNullable(state.overdueSince())
                .ifPresent(
                        due -> facts.put("overdue", "since " + state.time(due) + ". Is 'benares scheduler' running?"));
        return RunFacts.text(facts);
    }
}
