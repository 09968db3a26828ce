package dev.benares.runner.store.schedules;

import dev.benares.core.options.Request;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A request and its times.
 *
 * @param report the folder of a report to keep fresh, or null
 * @param replacedAfter the last firing of the command that it had before
 */
public record Schedule(
        long id,
        String name,
        Timetable timetable,
        Request request,
        @Nullable Path report,
        boolean paused,
        Instant nextDue,
        long replacedAfter) {
    /** The zone that its times are shown in. */
    public ZoneId zone() {
        return timetable instanceof Cron cron ? cron.zone() : ZoneId.systemDefault();
    }
}
