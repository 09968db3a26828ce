package dev.benares.runner.schedule;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.benares.runner.database.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Wakes for each schedule when it is due, on db-scheduler. Its task only records the firing and returns: a task that
 * ran for hours could be neither cancelled nor rescheduled, and the firings that it overran would vanish.
 */
final class Alarm implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final CustomTask<Void> task;
    private final Scheduler scheduler;
    private final Set<Long> known = new HashSet<>();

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
            if (!known.contains(schedule.id())) {
                scheduler.scheduleIfNotExists(task.instance(Long.toString(schedule.id())), schedule.nextDue());
                known.add(schedule.id());
            }
        }
    }

    /** Waits for the tasks, which are short, and so never comes to interrupt one. */
    @Override
    public void close() {
        scheduler.stop();
    }
}
