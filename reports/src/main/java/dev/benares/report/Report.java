package dev.benares.report;

import dev.benares.csv.CsvWriter;
import dev.benares.csv.RunRows;
import dev.benares.html.Overview;
import dev.benares.html.Pages;
import dev.benares.html.RateCurve;
import dev.benares.html.RunPage;
import dev.benares.runs.Run;
import dev.benares.runs.RunDetail;
import dev.benares.runs.Timing;
import dev.benares.text.Json;
import dev.benares.text.RunJson;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A report in the making. It keeps one small record for each run, and nothing for a chunk. */
public final class Report implements AutoCloseable {
    private final Destination files;
    private final ReportOptions options;
    private final Instant madeAt;
    private final List<Run> runs = new ArrayList<>();
    private final Writer timingsFile;
    private final CsvWriter timings;
    private RateCurve rates = new RateCurve();

    /** Opens a file of the report by its relative name. */
    @FunctionalInterface
    public interface Destination {
        Writer create(String name) throws IOException;
    }

    public Report(Destination files, ReportOptions options, Instant madeAt) throws IOException {
        this.files = files;
        this.options = options;
        this.madeAt = madeAt;
        this.timingsFile = options.csv() ? files.create("timings.csv") : Writer.nullWriter();
        this.timings = new CsvWriter(timingsFile, options.spreadsheet(), RunRows.TIMINGS);
    }

    /** A run's chunks come in order, and before the run itself. */
    public void addChunk(Run run, Timing chunk, int threads) throws IOException {
        RunRows.timing(run, chunk, timings);
        if (!run.plan().isComposed()) {
            rates.add(chunk, threads);
        }
    }

    public void addRun(RunDetail detail) throws IOException {
        runs.add(detail.run());
        if (options.html()) {
            render(Pages.fileOf(detail.run()), "run", new RunPage(detail, rates, madeAt));
        }
        rates = new RateCurve();
    }

    /** Writes the files that speak of all runs, the first page last, and returns those runs. */
    public List<Run> finish() throws IOException {
        try (Writer out = files.create("runs.json")) {
            Iterable<Json> lazily = () -> runs.stream().map(RunJson::of).iterator();
            Json.print(lazily, out);
        }
        if (options.csv()) {
            try (Writer out = files.create("summary.csv")) {
                CsvWriter summary = new CsvWriter(out, options.spreadsheet(), RunRows.SUMMARY);
                for (Run run : runs) {
                    RunRows.summary(run, summary);
                }
            }
        }
        List<String> downloads =
                options.csv() ? List.of("summary.csv", "timings.csv", "runs.json") : List.of("runs.json");
        for (int page = options.html() ? Overview.pagesFor(runs.size()) : 0; page > 0; page--) {
            render(Overview.fileOf(page), "overview", new Overview(runs, page, madeAt, downloads));
        }
        return List.copyOf(runs);
    }

    private void render(String name, String template, Object page) throws IOException {
        try (Writer out = files.create(name)) {
            Pages.render(template, page, out);
        }
    }

    @Override
    public void close() throws IOException {
        timingsFile.close();
    }
}
