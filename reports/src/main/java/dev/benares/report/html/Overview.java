package dev.benares.report.html;

import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.status.ScheduleState;
import dev.benares.report.text.BySize;
import dev.benares.report.text.CountsBySize;
import dev.benares.report.text.TimesBySize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the first page shows, and the other files that speak of several runs. */
public final class Overview {
    /** Those of its {@link #tables}. */
    public static final List<String> CSV_FILES = List.of("counts.csv", "times.csv");

    static final int ROWS_PER_PAGE = 500;

    /** A live page is fetched every second. */
    private static final int ROWS_PER_LIVE_PAGE = 200;

    /** More puzzles of one name become an atlas, and so do the others if more are left. */
    private static final int MOST_SECTIONS = 12;

    private final List<Run> runs;
    private final List<Series> series;
    private final List<PuzzleSeries> puzzles;
    private final Surroundings around;
    private final List<PuzzleSeries> sections;
    private final List<Atlas> atlases = new ArrayList<>();

    /**
     * What it shows beside its runs.
     *
     * @param reached what the legend's runs have done, by their ids
     * @param unreadable a sentence for each run that is left out, since its row is damaged
     * @param downloads the data files that come with it
     */
    public record Surroundings(
            Edition edition,
            Map<Long, Stretch> reached,
            List<String> unreadable,
            List<String> downloads,
            List<ScheduleState> schedules,
            RunFilter filter) {}

    /** One page of its list of runs. The first also has everything else. */
    public record Sheet(Overview overview, Paging paging, List<Run> rows) {}

    public Overview(List<Run> runs, Surroundings around) {
        this.runs = runs.stream().sorted(around.filter().order()).toList();
        this.series = Series.among(runs);
        this.puzzles = PuzzleSeries.among(series);
        this.around = around;
        Set<Series> inAtlases = new HashSet<>();
        series.stream()
                .collect(Collectors.groupingBy(
                        one -> Objects.toString(one.plan().name(), ""), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, named) -> {
                    // A name has no more puzzles than series, so a few need no pooling to tell.
                    List<PuzzleSeries> own = named.size() > MOST_SECTIONS ? PuzzleSeries.among(named) : List.of();
                    if (own.size() > MOST_SECTIONS) {
                        atlases.add(Atlas.of(name, own));
                        inAtlases.addAll(named);
                    }
                });
        List<PuzzleSeries> others = inAtlases.isEmpty()
                ? puzzles
                : PuzzleSeries.among(
                        series.stream().filter(one -> !inAtlases.contains(one)).toList());
        this.sections = others.size() > MOST_SECTIONS ? List.of() : others;
        if (others.size() > MOST_SECTIONS) {
            atlases.add(Atlas.of("", others));
        }
    }

    public List<Run> runs() {
        return runs;
    }

    public List<Series> series() {
        return series;
    }

    public List<PuzzleSeries> puzzles() {
        return puzzles;
    }

    public Surroundings around() {
        return around;
    }

    /** The runs that have pages of their own. */
    public List<Run> listed() {
        return runs.stream().filter(around.edition()::hasPageFor).toList();
    }

    /** By their names in a report, the first page last. */
    public Map<String, Pages.Page> pages() {
        List<Run> listed = listed();
        List<Paging> all = new ArrayList<>(
                Paging.of("index", listed.size(), around.edition().live() ? ROWS_PER_LIVE_PAGE : ROWS_PER_PAGE));
        Collections.reverse(all);
        Map<String, Pages.Page> pages = new LinkedHashMap<>();
        all.forEach(paging -> pages.put(
                paging.file(),
                new Pages.Page(
                        "overview",
                        new Sheet(this, paging, paging.of(listed)),
                        Pictures.ofOverview(around.filter().query()))));
        return pages;
    }

    /** The tables of counts and of times, by the names of their files without an extension. */
    public Map<String, BySize> tables() {
        return new TreeMap<>(Map.of("counts", new CountsBySize(puzzles), "times", new TimesBySize(puzzles)));
    }

    public Answer answer() {
        return new Answer(runs, puzzles, around.unreadable());
    }

    public List<PuzzleView> sections() {
        return sections.stream().map(PuzzleView::new).toList();
    }

    public Optional<Comparison> comparison() {
        return Comparison.of(sections);
    }

    public List<Atlas> atlases() {
        return atlases;
    }

    /** Of the first few puzzles in atlases that took long enough to show anything. */
    public List<TimesSection> atlasTimes() {
        return atlases.stream()
                .flatMap(atlas -> atlas.puzzles().stream())
                .flatMap(puzzle -> TimesSection.of(puzzle).stream())
                .filter(TimesSection::isTelling)
                .limit(MOST_SECTIONS)
                .toList();
    }

    public Optional<LegendPanel> legend() {
        return LegendPanel.among(runs, around.reached());
    }
}
