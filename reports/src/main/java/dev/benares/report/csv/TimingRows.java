package dev.benares.report.csv;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Timing;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The rows of {@code timings.csv}. Scripts rely on these columns: add to them at the end. */
public final class TimingRows {
    public static final List<String> TIMINGS = List.of(
            "run",
            "attempt",
            "first",
            "last",
            "moves",
            "start",
            "seconds",
            "cpu_seconds",
            "method",
            "processor",
            "java",
            "version");

    private TimingRows() {}

    public static void timing(Run run, Timing chunk, Machine machine, CsvWriter out) throws IOException {
        out.row(
                run.id(),
                chunk.attempt(),
                chunk.range().first(),
                chunk.range().last(),
                chunk.range().count(),
                chunk.startedAt().truncatedTo(ChronoUnit.MILLIS),
                Figures.seconds(chunk.elapsed()),
                Figures.seconds(chunk.cpu()),
                run.plan().method(),
                machine.processor(),
                machine.java(),
                machine.version());
    }
}
