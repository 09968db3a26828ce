package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Activity;
import dev.benares.core.status.JobState;
import dev.benares.core.status.SeriesProgress;
import dev.benares.core.status.Status;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The live page's own first page: what needs attention, and a card for each job. */
public record Front(Status status, List<Run> runs) {
    private static final int MOST_SERIES = 12;

    /** A job, and those of its runs that are running. */
    public record Card(JobState job, List<Activity> running) {
        /** The card of a job of one run shows only that run while it is running. */
        public boolean isOfOneRun() {
            return job.runsDone() + job.runsLeft() == 1 && running.size() == 1;
        }

        /** How each series stands; or, for many, how many stand how. */
        public List<Map.Entry<String, String>> series() {
            if (job.series().size() <= MOST_SERIES) {
                return job.series().stream()
                        .map(one -> Map.entry(
                                (Objects.equals(one.name(), job.name())
                                                ? ""
                                                : Objects.toString(one.name(), "no name") + ": ")
                                        + one.label(),
                                one.stage().text() + reachOf(List.of(one))))
                        .toList();
            }
            return job.series().stream()
                    .collect(Collectors.groupingBy(SeriesProgress::stage, TreeMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(alike -> Map.entry(
                            alike.getKey().text(),
                            Figures.count(alike.getValue().size()) + " series" + reachOf(alike.getValue())))
                    .toList();
        }
    }

    private static String reachOf(List<SeriesProgress> series) {
        IntSummaryStatistics sizes = series.stream()
                .flatMap(one -> Stream.ofNullable(one.reached()))
                .mapToInt(size -> size)
                .summaryStatistics();
        return sizes.getCount() == 0
                ? ""
                : ", as far as size " + sizes.getMin()
                        + (sizes.getMax() > sizes.getMin() ? " to " + sizes.getMax() : "");
    }

    public List<Card> cards() {
        return status.jobs().stream()
                .map(job -> new Card(
                        job,
                        status.running().stream()
                                .filter(activity ->
                                        job.begun().contains(activity.run().id()))
                                .toList()))
                .toList();
    }

    /** The runs under way that are on no card, as on a worker whose manager has just ended. */
    public List<Activity> others() {
        return status.running().stream()
                .filter(activity -> status.jobs().stream()
                        .noneMatch(job -> job.begun().contains(activity.run().id())))
                .toList();
    }

    public long queued() {
        return runs.stream().filter(run -> run.status() == RunStatus.QUEUED).count();
    }
}
