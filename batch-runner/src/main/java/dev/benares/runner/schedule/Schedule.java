package dev.benares.runner.schedule;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command and its times.
 *
 * @param command its words, such as {@code solve legend}
 * @param report the folder of a report to keep fresh, or null
 * @param replacedAfter the last firing of the command that it had before
 */
public record Schedule(
        long id,
        String name,
        Timetable timetable,
        List<String> command,
        @Nullable Path report,
        boolean paused,
        Instant nextDue,
        long replacedAfter) {
    /** The zone that its times are shown in. */
    public ZoneId zone() {
        return timetable instanceof Cron cron ? cron.zone() : ZoneId.systemDefault();
    }
}
