package dev.benares.report.html;

import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.status.ScheduleState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The first page, or a later one of its table.
 *
 * @param reached what runs have done, by their ids: the legend's at least
 * @param downloads the data files that were written with it
 */
public record Overview(
        List<Run> runs,
        List<SeriesView> series,
        Map<Long, Stretch> reached,
        int page,
        Edition edition,
        List<String> downloads,
        List<ScheduleState> schedules,
        RunFilter filter) {
    public static final String TABLE_FILE = "sizes.html";

    /** Keeps a page under 2 MB, with an atlas on it. */
    private static final int ROWS_PER_PAGE = 500;

    /** A live page is fetched every second. */
    private static final int ROWS_PER_LIVE_PAGE = 200;

    /** More series of one name become an atlas, and so do all where more than twice as many would be left. */
    private static final int MOST_SECTIONS = 12;

    public static Overview of(
            List<Run> runs,
            Map<Long, Stretch> reached,
            Edition edition,
            List<String> downloads,
            List<ScheduleState> schedules,
            RunFilter filter) {
        List<Run> chosen = runs.stream().filter(filter::passes).toList();
        List<SeriesView> series = Series.among(chosen).stream()
                .map(one -> new SeriesView(one, edition))
                .toList();
        return new Overview(
                chosen.stream().sorted(filter.order()).toList(),
                series,
                reached,
                1,
                edition,
                downloads,
                schedules,
                filter);
    }

    public Overview onPage(int other) {
        return new Overview(runs, series, reached, other, edition, downloads, schedules, filter);
    }

    /** Its pages by their names in a report, the first page last. */
    public Map<String, Pages.Page> files() {
        Map<String, Pages.Page> files = new LinkedHashMap<>();
        series.forEach(view ->
                files.put(view.file() + ".html", new Pages.Page("seriesPage", view, Pictures.within(view.file()))));
        if (!atlases().isEmpty()) {
            files.put(TABLE_FILE, new Pages.Page("sizesPage", this, Pictures.ofOverview()));
        }
        for (int other = pages(); other > 0; other--) {
            files.put(fileOf(other), new Pages.Page("overview", onPage(other), Pictures.ofOverview()));
        }
        return files;
    }

    private int rowsPerPage() {
        return edition.live() ? ROWS_PER_LIVE_PAGE : ROWS_PER_PAGE;
    }

    public int pages() {
        return Math.max(1, (runs.size() + rowsPerPage() - 1) / rowsPerPage());
    }

    public static String fileOf(int page) {
        return page == 1 ? "index.html" : "index-" + page + ".html";
    }

    public List<Run> rows() {
        return runs.subList((page - 1) * rowsPerPage(), Math.min(runs.size(), page * rowsPerPage()));
    }

    public Answer answer() {
        return new Answer(runs, series.stream().map(SeriesView::series).toList());
    }

    private Map<String, List<SeriesView>> byName() {
        return series.stream()
                .collect(Collectors.groupingBy(
                        view -> Objects.toString(view.series().plan().name(), ""),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private List<SeriesView> ofSmallNames() {
        return byName().values().stream()
                .filter(named -> named.size() <= MOST_SECTIONS)
                .flatMap(List::stream)
                .toList();
    }

    public List<SeriesView> sections() {
        List<SeriesView> few = ofSmallNames();
        return few.size() > 2 * MOST_SECTIONS ? List.of() : few;
    }

    public List<Atlas> atlases() {
        List<SeriesView> few = ofSmallNames();
        return Stream.concat(
                        byName().entrySet().stream()
                                .filter(named -> named.getValue().size() > MOST_SECTIONS)
                                .map(named -> Atlas.of(named.getKey(), named.getValue())),
                        few.size() > 2 * MOST_SECTIONS ? Stream.of(Atlas.of("", few)) : Stream.empty())
                .toList();
    }

    public List<SizeTable> tables() {
        return SizeTable.among(series);
    }

    public Optional<LegendPanel> legend() {
        return LegendPanel.among(runs, reached);
    }

    public List<TimesSection> times() {
        return TimesSection.among(runs);
    }
}
