package dev.benares.report.html;

import dev.benares.core.runs.Attempt;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.report.charts.Axis;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A run's attempts on the calendar, with the pauses between them. */
public record Timeline(List<Attempt> attempts) {
    /** Keeps the page of a run that has been resumed for years small. */
    private static final int MOST_SHOWN = 1000;

    public List<Attempt> shown() {
        return attempts.subList(Math.max(0, attempts.size() - MOST_SHOWN), attempts.size());
    }

    public Instant start() {
        return shown().stream()
                .map(Attempt::startedAt)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    public Instant end() {
        return shown().stream()
                .map(Attempt::seenAt)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** The share of the whole line that lies between two moments. */
    public static String width(Instant from, Instant to, Duration whole) {
        double share = (double) Duration.between(from, to).toMillis() / Math.max(1, whole.toMillis());
        return Axis.plain(96 * Math.max(0, share)) + "%";
    }

    /** The line leaves room at both ends for the signs above it. */
    public static String place(Instant start, Instant at, Duration whole) {
        return Axis.plain(2 + 96.0 * Duration.between(start, at).toMillis() / Math.max(1, whole.toMillis())) + "%";
    }

    /** Empty where it would tell nothing. The time of a searched run's first moves includes its search. */
    public String rateOf(Attempt attempt, Run run) {
        double seconds = Figures.seconds(attempt.elapsed());
        boolean searching = run.plan().puzzle().isSearched()
                && attempts.stream()
                        .limit(attempt.number() - 1L)
                        .allMatch(before -> before.moves().signum() == 0);
        return run.movesPerSecond() == null || searching || seconds == 0 || !Run.isTelling(attempt.moves(), seconds)
                ? ""
                : Figures.rate(attempt.moves().doubleValue() / seconds);
    }

    /** The machines that attempts ran on, as a fact; none before the first. */
    static Map<String, String> machines(List<Attempt> attempts) {
        return attempts.isEmpty()
                ? Map.of()
                : Map.of(
                        "machine",
                        attempts.stream()
                                .map(attempt -> attempt.machine().description())
                                .distinct()
                                .collect(Collectors.joining("; ")));
    }

    public static String ending(Attempt attempt) {
        return switch (attempt.status()) {
            case INTERRUPTED -> "✗ crashed";
            case FAILED -> "! failed";
            case COMPLETED -> "✓ completed";
            case OVER_BUDGET -> "‖ over budget";
            case PAUSED -> "‖ paused";
            case RUNNING, QUEUED -> "… running";
        };
    }
}
