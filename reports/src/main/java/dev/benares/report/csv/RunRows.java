package dev.benares.report.csv;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.Timing;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a report's CSV files. Scripts rely on these columns: add to them at the end. */
public final class RunRows {
    public static final List<String> SUMMARY = List.of(
            "run",
            "name",
            "puzzle",
            "size",
            "rule",
            "method",
            "status",
            "predicted",
            "measured",
            "difference",
            "verdict",
            "checksum",
            "threads",
            "seconds",
            "cpu_seconds",
            "moves_per_second",
            "pegs",
            "start",
            "goal",
            "store",
            "first",
            "window",
            "conjectured",
            "attempts",
            "last_checkpoint",
            "box",
            "lower_bound",
            "basis",
            "arcs");

    public static final List<String> TIMINGS =
            List.of("run", "attempt", "first", "last", "moves", "start", "seconds", "cpu_seconds", "method");

    private RunRows() {}

    public static @Nullable Object[] summary(Run run) {
        RunPlan plan = run.plan();
        PuzzleSpec puzzle = plan.puzzle();
        Instant lastCheckpoint = run.effort().lastCheckpoint();
        return new @Nullable Object[] {
            run.id(),
            plan.name(),
            puzzle.family(),
            puzzle.size(),
            puzzle.rule(),
            plan.method(),
            run.status(),
            run.knownPrediction(),
            run.knownMeasure(),
            run.difference(),
            run.verdict(),
            run.checksum(),
            run.effort().threads(),
            run.seconds(),
            run.cpuSeconds(),
            run.movesPerSecond(),
            puzzle.pegs() > 0 ? puzzle.pegs() : null,
            puzzle.start(),
            puzzle.goal(),
            plan.store(),
            plan.first(),
            !plan.whole(),
            plan.isConjectured(),
            run.effort().attempts(),
            lastCheckpoint == null ? null : Figures.instant(lastCheckpoint),
            puzzle.box(),
            plan.isLowerBound(),
            plan.basis(),
            puzzle.arcs()
        };
    }

    public static void timing(Run run, Timing chunk, CsvWriter out) throws IOException {
        out.row(
                run.id(),
                chunk.attempt(),
                chunk.range().first(),
                chunk.range().last(),
                chunk.range().count(),
                chunk.startedAt().truncatedTo(ChronoUnit.MILLIS),
                Figures.seconds(chunk.elapsed()),
                Figures.seconds(chunk.cpu()),
                run.plan().method());
    }
}
