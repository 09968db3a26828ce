package dev.benares.report.files;

import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Attempt;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunDetail;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.Timing;
import dev.benares.core.status.ScheduleState;
import dev.benares.core.status.SeriesStates;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.csv.TimingRows;
import dev.benares.report.html.Edition;
import dev.benares.report.html.Overview;
import dev.benares.report.html.Pages;
import dev.benares.report.html.Pictures;
import dev.benares.report.html.PlainPage;
import dev.benares.report.html.RateCurve;
import dev.benares.report.html.RunFilter;
import dev.benares.report.html.RunPage;
import dev.benares.report.html.SeriesPage;
import dev.benares.report.html.ShortSolution;
import dev.benares.report.json.Json;
import dev.benares.report.json.RunField;
import dev.benares.report.json.SeriesFields;
import dev.benares.report.text.BFile;
import dev.benares.report.text.BySize;
import dev.benares.report.text.Markup;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report in the making. It keeps one small record for each run, the moves of those that it will play on the page of their series, and nothing for a chunk. */
public final class Report implements AutoCloseable {
    private final Destination files;
    private final ReportOptions options;
    private final Edition edition;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Long, Json> json = new HashMap<>();
    private final Map<Long, Stretch> reached = new HashMap<>();
    private final Map<String, CsvWriter> tables = new LinkedHashMap<>();
    private final List<Writer> openFiles = new ArrayList<>();
    private final Map<String, Segment> segments = new HashMap<>();
    private final List<String> links = new ArrayList<>(List.of("runs.json"));
    private final Map<ShortSolution.Key, ShortSolution> solutions = new HashMap<>();
    private RateCurve rates = new RateCurve();

    /** Opens a file of the report by its relative name. */
    @FunctionalInterface
    public interface Destination {
        Writer create(String name) throws IOException;
    }

    public Report(Destination files, ReportOptions options, Edition edition) throws IOException {
        this.files = files;
        this.options = options;
        this.edition = edition;
        table("summary.csv", RunField.csvHeader());
        table("timings.csv", TimingRows.TIMINGS);
    }

    /** A table that is begun at its first use, and stays open to the end. */
    public CsvWriter table(String name, List<String> header) throws IOException {
        if (!tables.containsKey(name)) {
            Writer file = options.csv() ? files.create(name) : Writer.nullWriter();
            openFiles.add(file);
            tables.put(name, new CsvWriter(file, options.spreadsheet(), header));
        }
        return tables.get(name);
    }

    /** A run's chunks come in order, and before the run itself. */
    public void addChunk(Run run, Timing chunk, Attempt attempt) throws IOException {
        TimingRows.timing(run, chunk, attempt.machine(), table("timings.csv", TimingRows.TIMINGS));
        if (!run.plan().isComposed()) {
            rates.add(chunk, attempt.threads());
        }
    }

    /** Whether it has a page, or moves that may be played and are checked as they are read. */
    public boolean needsDetailOf(Run run) {
        return options.html() && (edition.hasPageFor(run) || run.plan().store() != StoreMode.COUNTS);
    }

    /** Adds a run whose detail it does not need. */
    public void addRun(Run run) {
        runs.add(run);
        rates = new RateCurve();
    }

    public void addRun(RunDetail detail) throws IOException {
        Run run = detail.run();
        if (edition.hasPageFor(run)) {
            reached.put(run.id(), detail.done());
            render(Map.of(
                    Pages.fileOf(run), new Pages.Page("run", new RunPage(detail, rates, edition), Pictures.of(run))));
        } else {
            ShortSolution.of(detail).ifPresent(solution -> solutions.putIfAbsent(ShortSolution.Key.of(run), solution));
        }
        addRun(run);
    }

    /** Adds a run that has a plain page. */
    public void addRun(PlainPage page, Json fields) throws IOException {
        json.put(page.run().id(), fields);
        render(page.pages());
        addRun(page.run());
    }

    /** The segments that have been read for earlier runs, which later ones mostly share. */
    public Map<String, Segment> segments() {
        return segments;
    }

    /** Has the first page link to a file that its caller writes. */
    public void linkTo(String file) {
        links.add(file);
    }

    public Edition edition() {
        return edition;
    }

    public boolean hasTables() {
        return options.csv();
    }

    /** Writes the files that speak of all runs, the first page last, and returns those runs. {@code unreadable} tells of each run that is left out, since its row is damaged. */
    public List<Run> finish(List<String> unreadable, List<ScheduleState> schedules, SeriesStates states)
            throws IOException {
        try (Writer out = files.create("runs.json")) {
            Iterable<Json> lazily = () -> runs.stream()
                    .map(run -> json.getOrDefault(run.id(), RunField.json(run)))
                    .iterator();
            Json.print(lazily, out);
        }
        for (Run run : runs) {
            table("summary.csv", RunField.csvHeader()).row(RunField.csvRow(run));
        }
        CsvWriter seriesTable = table("series.csv", SeriesFields.CSV_HEADER);
        List<String> downloads = Stream.concat(
                        options.csv()
                                ? Stream.concat(tables.keySet().stream(), Overview.CSV_FILES.stream())
                                : Stream.empty(),
                        links.stream())
                .toList();
        Overview overview = new Overview(
                runs, new Overview.Surroundings(edition, reached, unreadable, downloads, schedules, RunFilter.NONE));
        for (Series series : overview.series()) {
            seriesTable.row(SeriesFields.csvRow(series, states));
            write(Pages.baseOf(series) + ".txt", BFile.upToAGap(series.claims()));
        }
        for (Map.Entry<String, BySize> named : overview.tables().entrySet()) {
            writeTable(named.getKey(), named.getValue());
        }
        for (PuzzleSeries puzzle : overview.puzzles()) {
            for (Series series : puzzle.series()) {
                render(SeriesPage.pagesOf(series, puzzle, solutions, edition));
            }
        }
        render(overview.pages());
        return List.copyOf(runs);
    }

    private void writeTable(String name, BySize bySize) throws IOException {
        if (options.csv()) {
            CsvWriter csv = table(name + ".csv", bySize.header());
            for (@Nullable Object[] row : bySize.rows()) {
                csv.row(row);
            }
        }
        for (Markup markup : options.html() ? List.of(Markup.values()) : List.<Markup>of()) {
            write(name + markup.extension(), bySize.in(markup));
        }
    }

    private void render(Map<String, Pages.Page> pages) throws IOException {
        if (!options.html()) {
            return;
        }
        for (Map.Entry<String, Pages.Page> page : pages.entrySet()) {
            try (Writer out = files.create(page.getKey())) {
                page.getValue().render(out);
            }
            for (Map.Entry<String, Supplier<String>> picture :
                    page.getValue().pictures().files().entrySet()) {
                write(picture.getKey(), picture.getValue().get());
            }
        }
    }

    private void write(String name, String text) throws IOException {
        try (Writer out = files.create(name)) {
            out.write(text);
        }
    }

    @Override
    public void close() throws IOException {
        for (Writer file : openFiles) {
            file.close();
        }
    }
}
