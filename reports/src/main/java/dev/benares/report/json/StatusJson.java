package dev.benares.report.json;

import dev.benares.core.runs.Figures;
import dev.benares.core.status.Event;
import dev.benares.core.status.Firing;
import dev.benares.core.status.JobState;
import dev.benares.core.status.Problem;
import dev.benares.core.status.ScheduleState;
import dev.benares.core.status.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Status and events as {@code --json}, the API and notices give them. Scripts rely on these fields: add to them, never change one. */
public final class StatusJson {
    private StatusJson() {}

    public static Json of(Event event) {
        return new Json()
                .with("id", event.id())
                .with("at", time(event.at()))
                .with("kind", event.kind())
                .with("run", event.run())
                .with("schedule", event.schedule())
                .with("text", event.text());
    }

    public static Json of(Firing firing) {
        return new Json()
                .with("due", time(firing.dueAt()))
                .with("started", time(firing.startedAt()))
                .with("ended", time(firing.endedAt()))
                .with("outcome", firing.outcome())
                .with("runs", firing.runs())
                .with("detail", firing.detail());
    }

    public static Json of(JobState job) {
        return new Json()
                .with("job", job.id())
                .with("command", job.command())
                .with("name", job.name())
                .with("status", job.status())
                .with("startedAt", time(job.startedAt()))
                .with("endedAt", time(job.endedAt()))
                .with("runsDone", job.runsDone())
                .with("runsLeft", job.runsLeft());
    }

    public static Json of(Status status) {
        return new Json()
                .with("ok", status.isOk())
                .with("problems", status.problems().stream().map(StatusJson::of).toList())
                .with("at", time(status.at()))
                .with(
                        "running",
                        status.running().stream()
                                .map(one -> RunField.json(one.run()).with("nextMilestone", one.nextMilestone()))
                                .toList())
                .with("waiting", status.waiting())
                .with("scheduler", status.schedulerRuns())
                .with(
                        "schedules",
                        status.schedules().stream().map(StatusJson::of).toList())
                .with(
                        "workers",
                        status.workers().stream()
                                .map(worker -> new Json()
                                        .with("name", worker.name())
                                        .with("moves", worker.moves())
                                        .with("seen", time(worker.seenAt())))
                                .toList())
                .with("freeBytes", status.freeBytes())
                .with(
                        "jobs",
                        status.jobs().stream()
                                .filter(JobState::isOpen)
                                .map(StatusJson::of)
                                .toList());
    }

    public static Json of(ScheduleState schedule) {
        Firing last = schedule.last();
        return new Json()
                .with("name", schedule.name())
                .with("paused", schedule.paused())
                .with("next", schedule.next().stream().map(Figures::instant).toList())
                .with("last", last == null ? null : of(last))
                .with("failing", schedule.failing())
                .with("overdueSince", time(schedule.overdueSince()));
    }

    private static Json of(Problem problem) {
        return new Json()
                .with("kind", problem.kind())
                .with("text", problem.text())
                .with("run", problem.run())
                .with("schedule", problem.schedule());
    }

    private static @Nullable String time(@Nullable Instant instant) {
        return instant == null ? null : Figures.instant(instant);
    }
}
