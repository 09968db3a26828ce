package dev.benares.core.status;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Figures;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schedule as it is shown.
 *
 * @param when its times, in words
 * @param zone the one that its times are shown in
 * @param command without passwords
 * @param next its next firings; none while it is paused
 * @param firings its latest, the newest first
 * @param last the latest that has ended, unless it was skipped
 * @param failing whether that one failed, and has not been made good since
 * @param overdueSince when a firing was due that no scheduler has begun
 */
public record ScheduleState(
        String name,
        String when,
        ZoneId zone,
        String command,
        boolean paused,
        List<Instant> next,
        List<Firing> firings,
        @Nullable Firing last,
        boolean failing,
        @Nullable Instant overdueSince) {

    public String time(Instant instant) {
        return Figures.instant(instant, zone);
    }

    public String nextText() {
        return paused ? "paused" : overdueSince != null ? "overdue since " + time(overdueSince) : time(next.get(0));
    }

    public String lastText() {
        return last == null
                ? "none yet"
                : last.outcome() + ", " + time(requireNonNullElse(last.endedAt(), last.dueAt()));
    }
}
