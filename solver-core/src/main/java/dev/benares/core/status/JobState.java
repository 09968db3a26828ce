package dev.benares.core.status;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunStatus;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one command or firing was asked to do, and how far it has come.
 *
 * @param line as it would be typed, without the options that only say how to work
 * @param runsDone with those that it found done
 * @param begun its runs that are running, or were when their process died
 * @param unbegun the other runs that it was to do, and that no later job has taken on
 */
public record JobState(
        long id,
        String command,
        String line,
        @Nullable String name,
        RunStatus status,
        Instant startedAt,
        @Nullable Instant endedAt,
        int runsDone,
        int runsLeft,
        Set<Long> begun,
        int unbegun,
        List<SeriesProgress> series) {

    /** As in "job 3 (study atlas)". */
    public String label() {
        return "job " + id + " (" + command + (name == null ? "" : " " + name) + ")";
    }

    /** As in "12 runs done, 3 left". */
    public String progress() {
        return Figures.count(runsDone, "run") + " done"
                + (runsLeft == 0 ? "" : ", " + Figures.count(runsLeft) + " left");
    }

    /** As in "Job 3 (study atlas) is paused: 12 runs done, 3 left." */
    public String summary() {
        return "J" + label().substring(1)
                + (status == RunStatus.COMPLETED || status == RunStatus.FAILED ? " has " : " is ") + status + ": "
                + progress() + ".";
    }

    /** Whether it is running, or has died and left work that nobody has taken up. */
    public boolean isOpen() {
        return status == RunStatus.RUNNING || (status == RunStatus.INTERRUPTED && unbegun + begun.size() > 0);
    }

    /** Whether it has died with work left beyond its interrupted runs, each of which is a problem by itself. */
    public boolean hasAbandonedRuns() {
        return status == RunStatus.INTERRUPTED && unbegun > 0;
    }

    /** Whether it wants more than its queued runs, so that only its own command can finish it. */
    public boolean isOfStudy() {
        return command.equals("study") || series.stream().anyMatch(one -> one.unqueued() > 0);
    }

    public Problem abandonment() {
        return new Problem(
                Event.Kind.INTERRUPTED,
                null,
                null,
                "J" + label().substring(1) + " was interrupted, with "
                        + Figures.count(Math.min(runsLeft, unbegun + begun.size()), "run") + " left.",
                "Go on with 'benares " + (isOfStudy() ? line : "resume --all")
                        + "', or give it up with 'benares stop' and its name or one of its runs.",
                startedAt);
    }
}
