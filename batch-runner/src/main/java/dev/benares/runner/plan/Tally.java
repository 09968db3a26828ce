package dev.benares.runner.plan;

import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.status.SeriesProgress;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The runs of one series that are done, still to do and not queued yet, over all the tables that want it. Each counts once. */
record Tally(int done, int left, int unqueued, SeriesProgress progress) {

    static Tally of(List<WantedSeries> tables, Predicate<WantedSeries> isUnderWay) {
        BitSet done = new BitSet();
        BitSet left = new BitSet();
        BitSet unqueued = new BitSet();
        BitSet stored = new BitSet();
        Integer reached = null;
        for (WantedSeries series : tables) {
            done.or(series.standing().done());
            left.or(series.standing().failed());
            series.standing().open().forEach(one -> (one.run == null ? unqueued : stored).set(one.number));
            for (WantedRun one : series.runs) {
                if (one.isCounted() && (reached == null || one.size() > reached)) {
                    reached = one.size();
                }
            }
        }
        unqueued.andNot(stored);
        left.or(stored);
        left.or(unqueued);
        done.andNot(left);
        // Behind the run that is at work, an open end still wants its next size.
        boolean goesOn = tables.stream()
                .anyMatch(series -> series.table.task().isOpenEnded()
                        && series.standing().ending() == null
                        && !series.standing().open().isEmpty());
        WantedSeries first = tables.get(0);
        return new Tally(
                done.cardinality(),
                left.cardinality(),
                unqueued.cardinality(),
                new SeriesProgress(
                        first.key.digest(),
                        first.key.name(),
                        labelOf(first.last().plan),
                        stageOf(tables, isUnderWay),
                        reached,
                        Math.max(unqueued.cardinality(), goesOn ? 1 : 0)));
    }

    private static String labelOf(RunPlan plan) {
        return Series.labelOf(plan) + (plan.kind().oneSolution() ? ", " + plan.method() : "");
    }

    private static SeriesProgress.Stage stageOf(List<WantedSeries> tables, Predicate<WantedSeries> isUnderWay) {
        if (tables.stream().anyMatch(series -> !series.standing().open().isEmpty())) {
            return tables.stream().anyMatch(isUnderWay) ? SeriesProgress.Stage.WORKING : SeriesProgress.Stage.WAITING;
        }
        return tables.stream()
                .map(WantedSeries::standing)
                .flatMap(standing -> Stream.ofNullable(
                        standing.failed().isEmpty() ? standing.ending() : SeriesProgress.Stage.ENDED_BY_A_FAILURE))
                .findFirst()
                .orElse(SeriesProgress.Stage.ENDED_AT_ITS_LAST_SIZE);
    }
}
