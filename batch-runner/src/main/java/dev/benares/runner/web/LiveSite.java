package dev.benares.runner.web;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.status.Status;
import dev.benares.report.files.Report;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.html.Edition;
import dev.benares.report.html.Front;
import dev.benares.report.html.LegendPanel;
import dev.benares.report.html.Overview;
import dev.benares.report.html.Pages;
import dev.benares.report.html.RunFilter;
import dev.benares.report.html.SeriesPage;
import dev.benares.report.json.StatusJson;
import dev.benares.report.text.BFile;
import dev.benares.report.text.BySize;
import dev.benares.report.text.Markup;
import dev.benares.report.text.Prometheus;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.app.Queries;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.services.Failures;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Runs;
import dev.benares.runner.time.Stopwatch;
import dev.benares.runner.watch.Health;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;

/** Makes the answers. All readers share one look at the database a second, so ten of them cost a solve what one does. */
public final class LiveSite {
    private static final Duration FRESH = Duration.ofSeconds(1);
    private static final Pattern OF_SERIES =
            Pattern.compile("series/(\\d{1,18})((-\\d+)?\\.html|\\.txt|-[\\w-]+\\.svg)");
    private static final Pattern OF_TABLE = Pattern.compile("(counts|times)\\.(csv|md|tex)");
    private static final Pattern OF_RUN = Pattern.compile("runs/(\\d{1,18})((-\\d+)?\\.html|-[\\w-]+\\.svg)");

    /** Finished runs beyond these would swamp a dashboard. */
    private static final int MOST_MEASURED = 200;

    private static final int MOST_KEPT = 64;
    private static final long MOST_BYTES_KEPT = 32 << 20;

    private final Services services;
    private final ScheduleBook book;
    private final RunIndex index = new RunIndex();
    private final Map<String, Reply> replies = new HashMap<>();
    private final Map<Run, Map<String, String>> runFiles = new HashMap<>();
    private @Nullable Look look;
    private boolean closed;

    /** {@code reached} is of the legend's runs. */
    private record Look(
            Stopwatch age, Status status, List<Run> runs, List<String> unreadable, Map<Long, Stretch> reached) {
        Edition edition() {
            return new Edition(status.at(), Edition.Kind.LIVE);
        }
    }

    public LiveSite(Services services, ScheduleBook book) {
        this.services = services;
        this.book = book;
    }

    /** Reads every run, and loads the templates, before anyone is waiting. */
    void warmUp() {
        List.of("/", "/index.html").forEach(path -> answer(URI.create(path)));
    }

    synchronized Reply answer(URI uri) {
        if (closed) {
            return Reply.text(503, "The server is stopping.");
        }
        try {
            Look now = look();
            if (replies.size() > MOST_KEPT
                    || replies.values().stream().mapToLong(Reply::length).sum() > MOST_BYTES_KEPT) {
                replies.clear();
            }
            String path = uri.getRawPath().substring(1);
            RunFilter filter =
                    path.equals("metrics") ? RunFilter.NONE : RunFilter.parse(uri.getRawQuery(), RunChoice.FIELDS);
            return replies.computeIfAbsent(path + filter.query(), unused -> route(path, filter, now));
        } catch (BadInputException e) {
            return Reply.text(400, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // The cause would name a file or a server.
            LogFactory.getLog(LiveSite.class).info("Cannot answer " + uri.getRawPath(), e);
            return Reply.text(
                    503,
                    Failures.telling(e) instanceof BusyException
                            ? "The database is busy: another process is keeping it."
                            : "The database cannot be read. 'benares status' says why.");
        }
    }

    private Look look() {
        if (look == null || look.age().exceeds(FRESH)) {
            replies.clear();
            look = services.database().reading(() -> {
                Runs.Found found = index.refresh(new Queries(services, book));
                Map<Long, Stretch> reached = new HashMap<>();
                LegendPanel.furthest(found.runs())
                        .ifPresent(run -> services.kinds()
                                .as(OneSolution.class, run)
                                .ifPresent(kind -> reached.put(run.id(), kind.reached(services.store(), run))));
                return new Look(
                        new Stopwatch(),
                        new Health(services, book).look(found),
                        found.runs(),
                        found.damageReports(),
                        reached);
            });
        }
        return look;
    }

    private Reply route(String path, RunFilter filter, Look now) {
        return switch (path) {
            case "" -> Reply.file(path, Pages.text("front", new Front(now.status(), now.runs())));
            case "index.html" -> firstPage(filter, now);
            case "healthz" -> Reply.text(200, "ok");
            case "api/status" -> Reply.json(StatusJson.of(now.status()));
            case "api/runs" ->
                services.database()
                        .reading(() -> Reply.json(RunChoice.among(now.runs(), filter, services).stream()
                                .map(run -> services.kindOf(run)
                                        .describe(services.store(), run)
                                        .json())
                                .toList()));
            case "metrics" ->
                new Reply(200, "text/plain; version=0.0.4", Prometheus.of(measured(now.runs()), now.status()));
            default ->
                Optional.ofNullable(filesAround(path, filter, now).get(path))
                        .map(content -> Reply.file(path, content))
                        .orElse(Reply.text(404, "There is no such page. A run that was here may have been deleted."));
        };
    }

    private static List<Run> measured(List<Run> runs) {
        return IntStream.range(0, runs.size())
                .filter(i -> i >= runs.size() - MOST_MEASURED
                        || !runs.get(i).isCompleted()
                        || runs.get(i).isBad())
                .mapToObj(runs::get)
                .toList();
    }

    /** The page that a path belongs to, with its pictures. */
    private Map<String, String> filesAround(String path, RunFilter filter, Look now) {
        Matcher ofRun = OF_RUN.matcher(path);
        if (ofRun.matches()) {
            if (runFiles.size() > MOST_KEPT) {
                runFiles.clear();
            }
            long id = Long.parseLong(ofRun.group(1));
            return now.runs().stream()
                    .filter(run -> run.id() == id)
                    .findFirst()
                    .map(run -> runFiles.computeIfAbsent(run, unused -> filesOf(run, now)))
                    .orElse(Map.of());
        }
        Matcher ofSeries = OF_SERIES.matcher(path);
        Optional<String> content = ofSeries.matches()
                ? seriesFile(Long.parseLong(ofSeries.group(1)), ofSeries.group(2), now)
                : overviewFile(path, RunChoice.among(now.runs(), filter, services), filter, now);
        return content.map(text -> Map.of(path, text)).orElse(Map.of());
    }

    /** A filtered list names a series after the oldest of its runs that passed, so the id of any of its runs leads to the whole. */
    private static Optional<String> seriesFile(long run, String ending, Look now) {
        for (PuzzleSeries puzzle : PuzzleSeries.among(Series.among(now.runs()))) {
            for (Series series : puzzle.series()) {
                if (series.runs().stream().anyMatch(one -> one.id() == run)) {
                    String base = Pages.baseOf(series);
                    return ending.equals(".txt")
                            ? Optional.of(BFile.upToAGap(series.claims()))
                            : rendered(
                                    SeriesPage.pagesOf(series, puzzle, Map.of(), now.edition()),
                                    base + ending,
                                    base + ".html");
                }
            }
        }
        return Optional.empty();
    }

    /** A slip in the form is told beside the form, where it can be mended. */
    private Reply firstPage(RunFilter filter, Look now) {
        try {
            return Reply.file(
                    "index.html",
                    overviewFile("index.html", RunChoice.among(now.runs(), filter, services), filter, now)
                            .orElseThrow());
        } catch (BadInputException e) {
            return new Reply(
                    400,
                    "text/html",
                    overviewFile("index.html", List.of(), filter.refused(String.valueOf(e.getMessage())), now)
                            .orElseThrow());
        }
    }

    private static Optional<String> overviewFile(String path, List<Run> runs, RunFilter filter, Look now) {
        Overview overview = new Overview(
                runs,
                new Overview.Surroundings(
                        now.edition(),
                        now.reached(),
                        filter.choices().isEmpty() ? now.unreadable() : List.of(),
                        Overview.CSV_FILES,
                        now.status().schedules(),
                        filter));
        Matcher ofTable = OF_TABLE.matcher(path);
        if (!ofTable.matches()) {
            return rendered(overview.pages(), path, "index.html");
        }
        BySize table = requireNonNull(overview.tables().get(ofTable.group(1)));
        return Optional.of(Stream.of(Markup.values())
                .filter(markup -> path.endsWith(markup.extension()))
                .findFirst()
                .map(table::in)
                .orElseGet(table::csv));
    }

    /** One of some pages, or a picture of the {@code first} of them. */
    private static Optional<String> rendered(Map<String, Pages.Page> pages, String path, String first) {
        boolean picture = path.endsWith(".svg");
        return Optional.ofNullable(pages.get(picture ? first : path)).flatMap(page -> {
            StringWriter html = new StringWriter();
            page.render(html);
            return picture
                    ? Optional.ofNullable(page.pictures().files().get(path)).map(Supplier::get)
                    : Optional.of(html.toString());
        });
    }

    private Map<String, String> filesOf(Run run, Look now) {
        Map<String, StringWriter> files = new HashMap<>();
        try (Report report = new Report(
                name -> files.computeIfAbsent(name, unused -> new StringWriter()),
                ReportOptions.PAGES_ALONE,
                now.edition())) {
            new Queries(services, book).look(run.id(), (current, view) -> {
                index.note(current);
                return Publisher.add(view, report);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> file.getValue().toString()));
    }

    synchronized void close() {
        closed = true;
    }
}
