package dev.benares.report.json;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import java.math.BigInteger;
import java.time.Instant;

/** A run as {@code --json} gives it. Scripts rely on these fields: add to them, never change one. */
public final class RunJson {
    private RunJson() {}

    public static Json of(Run run) {
        RunPlan plan = run.plan();
        PuzzleSpec puzzle = plan.puzzle();
        Instant lastCheckpoint = run.effort().lastCheckpoint();
        return new Json()
                .with("id", run.id())
                .with("name", plan.name())
                .with("puzzle", puzzle.family())
                .with("size", puzzle.size())
                .with("rule", puzzle.rule())
                .with("pegs", puzzle.pegs() > 0 ? puzzle.pegs() : null)
                .with("start", puzzle.start())
                .with("goal", puzzle.goal())
                .with("arcs", Families.of(puzzle).arcs(puzzle))
                .with("box", puzzle.box())
                .with("lowerBound", plan.isLowerBound())
                .with("conjectured", plan.isConjectured())
                .with("method", plan.method())
                .with("store", plan.store())
                .with("replayAll", plan.replayAll())
                .with("status", run.status())
                .with("first", plan.first())
                .with("window", !plan.whole())
                .with("predicted", run.knownPrediction())
                .with("measured", run.knownMeasure())
                .with("playedSingly", run.totals().playedSingly())
                .with("verdict", run.verdict())
                .with("basis", plan.basis())
                .with("remark", run.remark())
                .with("failure", run.failure())
                .with("checksum", run.checksum())
                .with("attempts", run.effort().attempts())
                .with("threads", run.effort().threads())
                .with(
                        "workers",
                        run.effort().workers().entrySet().stream()
                                .map(share ->
                                        new Json().with("name", share.getKey()).with("moves", share.getValue()))
                                .toList())
                .with("seconds", run.seconds())
                .with("prediction", run.usedFormula())
                .with(
                        "search",
                        puzzle.isSearched()
                                ? new Json()
                                        .with("size", run.effort().search().size())
                                        .with(
                                                "nodes",
                                                BigInteger.valueOf(
                                                        run.effort().search().nodes()))
                                        .with(
                                                "seconds",
                                                Figures.seconds(
                                                        run.effort().search().elapsed()))
                                : null)
                .with("cpuSeconds", run.cpuSeconds())
                .with("movesPerSecond", run.movesPerSecond())
                .with("fraction", run.fraction())
                .with("secondsLeft", run.secondsLeft())
                .with("calendarSecondsLeft", run.calendarSecondsLeft())
                .with("lastCheckpoint", lastCheckpoint == null ? null : Figures.instant(lastCheckpoint));
    }
}
