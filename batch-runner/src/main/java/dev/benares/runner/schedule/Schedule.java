package dev.benares.runner.schedule;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solve and its times.
 *
 * @param command the solve's words, from {@code solve} or {@code census} on
 * @param report the folder of a report to keep fresh, or null
 */
public record Schedule(
        long id,
        String name,
        Timetable timetable,
        List<String> command,
        @Nullable Path report,
        boolean paused,
        Instant nextDue) {}
