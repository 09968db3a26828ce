package dev.benares.report.files;

import dev.benares.report.runs.Attempt;
import dev.benares.report.runs.BoardResult;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.runs.Findings;
import dev.benares.report.html.FindingsPage;
import dev.benares.report.text.FindingsText;
import dev.benares.report.json.Json;
import dev.benares.report.html.Overview;
import dev.benares.report.html.Pages;
import dev.benares.report.html.RateCurve;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunDetail;
import dev.benares.report.json.RunJson;
import dev.benares.report.html.RunPage;
import dev.benares.report.csv.RunRows;
import dev.benares.report.runs.Timing;

import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report in the making. It keeps one small record for each run, and nothing for a chunk. */
public final class Report implements AutoCloseable {
    private final Destination files;
    private final ReportOptions options;
    private final Instant madeAt;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Long, Json> withFindings = new HashMap<>();
    private final Map<String, CsvWriter> tables = new LinkedHashMap<>();
    private final List<Writer> openFiles = new ArrayList<>();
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
        table("summary.csv", RunRows.SUMMARY);
        table("timings.csv", RunRows.TIMINGS);
    }

    /** A table that is begun at its first use, and stays open to the end. */
    private CsvWriter table(String name, List<String> header) throws IOException {
        if (!tables.containsKey(name)) {
            Writer file = options.csv() ? files.create(name) : Writer.nullWriter();
            openFiles.add(file);
            tables.put(name, new CsvWriter(file, options.spreadsheet(), header));
        }
        return tables.get(name);
    }

    /** A run's chunks come in order, and before the run itself. */
    public void addChunk(Run run, Timing chunk, int threads) throws IOException {
        RunRows.timing(run, chunk, table("timings.csv", RunRows.TIMINGS));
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

    /** Adds a sliding run or a census. */
    public void addRun(Run run, Findings findings, List<Attempt> attempts, @Nullable String damage) throws IOException {
        runs.add(run);
        withFindings.put(run.id(), FindingsText.addTo(RunJson.of(run), run, findings));
        for (BoardResult board : findings.boards()) {
            RunRows.board(run, board, table("boards.csv", RunRows.BOARDS));
        }
        for (int depth = 0; depth < findings.levels().size(); depth++) {
            table("levels.csv", RunRows.LEVELS)
                    .row(run.id(), depth, findings.levels().get(depth));
        }
        if (options.html()) {
            render(Pages.fileOf(run), "findings", new FindingsPage(run, findings, attempts, damage, madeAt));
        }
    }

    /** Writes the files that speak of all runs, the first page last, and returns those runs. */
    public List<Run> finish() throws IOException {
        try (Writer out = files.create("runs.json")) {
            Iterable<Json> lazily = () -> runs.stream()
                    .map(run -> withFindings.getOrDefault(run.id(), RunJson.of(run)))
                    .iterator();
            Json.print(lazily, out);
        }
        for (Run run : runs) {
            RunRows.summary(run, table("summary.csv", RunRows.SUMMARY));
        }
        List<String> downloads = Stream.concat(
                        tables.keySet().stream().filter(name -> options.csv()), Stream.of("runs.json"))
                .toList();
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
        for (Writer file : openFiles) {
            file.close();
        }
    }
}
