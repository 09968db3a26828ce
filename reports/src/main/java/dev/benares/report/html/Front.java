package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import dev.benares.core.status.Activity;
import dev.benares.core.status.Status;
import dev.benares.report.text.SeriesText;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The live page's own first page: what needs attention, and what is being worked on. */
public record Front(Status status, List<Run> runs) {
    /** A small run is begun and ended in one transaction, and so is never seen running. */
    private static final Duration LATELY = Duration.ofSeconds(5);

    private static final int MOST_SERIES = 12;

    /** The runs of one name, where there are several and some are being worked on. */
    public record Study(String name, List<Run> runs, List<Activity> running) {
        /** How far each series has got; or, for many, how many have got how far. */
        public Map<String, String> progress() {
            List<Series> all = Series.among(runs);
            Map<String, String> progress = new LinkedHashMap<>(Map.of("runs", SeriesText.outcome(runs)));
            if (all.size() <= MOST_SERIES) {
                all.forEach(series ->
                        progress.put(series.label() + ", " + series.plan().method(), reachOf(series) + endOf(series)));
            } else {
                all.stream()
                        .sorted(Comparator.comparingInt(
                                series -> series.measured().size()))
                        .collect(Collectors.groupingBy(Front::reachOf, LinkedHashMap::new, Collectors.counting()))
                        .forEach((reach, count) -> progress.put(reach, Figures.count(count) + " series"));
            }
            return progress;
        }
    }

    private static String reachOf(Series series) {
        return series.measured().isEmpty()
                ? "no size yet"
                : "as far as size " + series.measured().lastKey();
    }

    private static String endOf(Series series) {
        return series.runs().stream()
                .filter(run -> !run.isCompleted())
                .findFirst()
                .map(run -> "; size " + Series.sizeOf(run) + " is " + run.status())
                .orElse("");
    }

    public List<Study> studies() {
        Instant lately = status.at().minus(LATELY);
        return runs.stream()
                .filter(run -> run.plan().name() != null)
                .collect(Collectors.groupingBy(
                        run -> String.valueOf(run.plan().name()), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(named -> new Study(
                        named.getKey(),
                        named.getValue(),
                        status.running().stream()
                                .filter(activity -> named.getKey()
                                        .equals(activity.run().plan().name()))
                                .toList()))
                .filter(study -> study.runs.size() > 1
                        && (!study.running.isEmpty()
                                || (study.runs.stream().anyMatch(run -> run.status() == RunStatus.QUEUED)
                                        && study.runs.stream()
                                                .anyMatch(run -> run.isCompleted()
                                                        && Objects.requireNonNullElse(
                                                                        run.effort()
                                                                                .lastCheckpoint(),
                                                                        Instant.EPOCH)
                                                                .isAfter(lately)))))
                .toList();
    }

    /** The runs under way that are in none of the studies. */
    public List<Activity> others(List<Study> studies) {
        return status.running().stream()
                .filter(activity -> studies.stream().noneMatch(study -> study.running.contains(activity)))
                .toList();
    }

    public long queued() {
        return runs.stream().filter(run -> run.status() == RunStatus.QUEUED).count();
    }
}
