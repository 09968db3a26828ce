package dev.benares.runner.schedule;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.benares.runner.database.Database;
import dev.benares.runner.store.schedules.Firings;
import dev.benares.runner.store.schedules.Schedule;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Wakes for each schedule when it is due, on db-scheduler. Its task only records the firing and returns: a task that
 * ran for hours could be neither cancelled nor rescheduled, and the firings that it overran would vanish.
 */
final class Alarm implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final CustomTask<Void> task;
    private final Scheduler scheduler;
    private final Map<Long, Instant> known = new HashMap<>();

    Alarm(Database database, Firings firings, Clock clock) {
        task = Tasks.custom("firing", Void.class)
                .onFailure((failed, operations) ->
                        operations.reschedule(failed, clock.instant().plus(RETRY)))
                .onDeadExecutionRevive()
                .execute((instance, context) -> {
                    Optional<Instant> next = firings.recordIfDue(Long.parseLong(instance.getId()));
                    return (done, operations) ->
                            next.ifPresentOrElse(time -> operations.reschedule(done, time), operations::remove);
                });
        // The defaults would take ten seconds to see a schedule, and over half an hour to see a dead scheduler.
        scheduler = Scheduler.create(database.source(), task)
                .schedulerName(new SchedulerName.Fixed(
                        "process " + ProcessHandle.current().pid()))
                .clock(clock::instant)
                .threads(4)
                .pollingInterval(Duration.ofMillis(500))
                .heartbeatInterval(Duration.ofSeconds(1))
                .missedHeartbeatsLimit(4)
                .build();
        scheduler.start();
    }

    void setFor(List<Schedule> schedules) {
        for (Schedule schedule : schedules) {
            if (!schedule.nextDue().equals(known.get(schedule.id())) && set(schedule)) {
                known.put(schedule.id(), schedule.nextDue());
            }
        }
    }

    /** A schedule that was replaced may be due earlier than its task is. False if that is executing, and cannot be moved yet. */
    private boolean set(Schedule schedule) {
        TaskInstance<Void> instance = task.instance(Long.toString(schedule.id()));
        try {
            return scheduler.scheduleIfNotExists(instance, schedule.nextDue())
                    || scheduler
                            .getScheduledExecution(instance)
                            .filter(set ->
                                    !set.isPicked() && !set.getExecutionTime().isAfter(schedule.nextDue()))
                            .isPresent()
                    || scheduler.reschedule(instance, schedule.nextDue());
        } catch (TaskInstanceException e) {
            return false;
        }
    }

    /** Waits for the tasks, which are short, and so never comes to interrupt one. */
    @Override
    public void close() {
        scheduler.stop();
    }
}
