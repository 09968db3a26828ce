package dev.benares.core.status;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunStatus;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an operator wants to know, at one moment.
 *
 * @param jobs those that are open, and then those that have ended a moment ago
 * @param waiting how many runs are unfinished, with nobody at work on them
 * @param events the latest, the newest first
 * @param freeBytes null where the disk is out of sight
 */
public record Status(
        Instant at,
        List<Problem> problems,
        List<Activity> running,
        List<JobState> jobs,
        long waiting,
        boolean schedulerRuns,
        List<ScheduleState> schedules,
        List<WorkerState> workers,
        List<Event> events,
        @Nullable Long freeBytes) {

    /** Of a database that cannot be read. */
    public static Status of(Problem problem, Instant at) {
        return new Status(at, List.of(problem), List.of(), List.of(), 0, false, List.of(), List.of(), List.of(), null);
    }

    public boolean isIdle() {
        return running.isEmpty() && jobs.stream().noneMatch(job -> job.status() == RunStatus.RUNNING);
    }

    public boolean isOk() {
        return problems.isEmpty();
    }

    public String headline() {
        return isOk()
                ? "All is well"
                : Figures.count(problems.size(), "problem") + (problems.size() == 1 ? " needs" : " need")
                        + " attention";
    }
}
