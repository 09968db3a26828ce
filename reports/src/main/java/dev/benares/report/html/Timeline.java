package dev.benares.report.html;

import dev.benares.report.charts.Axis;
import dev.benares.report.runs.Attempt;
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
        return Axis.plain(100 * Math.max(0, share)) + "%";
    }

    /** The machines that attempts ran on, as a fact; none before the first. */
    static Map<String, String> machines(List<Attempt> attempts) {
        return attempts.isEmpty()
                ? Map.of()
                : Map.of(
                        "machine",
                        attempts.stream().map(Attempt::machine).distinct().collect(Collectors.joining("; ")));
    }

    public static String ending(Attempt attempt) {
        return switch (attempt.status()) {
            case INTERRUPTED -> "✗ crashed";
            case FAILED -> "! failed";
            case COMPLETED -> "✓ completed";
            case PAUSED -> "‖ paused";
            case RUNNING, QUEUED -> "… running";
        };
    }
}
