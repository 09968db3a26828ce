package dev.benares.report.html;

import dev.benares.core.runs.Attempt;
import dev.benares.core.runs.Run;
import dev.benares.report.charts.Chart;
import dev.benares.report.text.RunFacts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page of a run that has no positions to show: its facts, and perhaps depths or boards. */
public record PlainPage(
        Run run,
        Map<String, String> ownFacts,
        @Nullable LevelsPanel levels,
        @Nullable BoardsPanel boards,
        List<Attempt> attempts,

        Edition edition) {
    /** One page of it. There are several only for a long list of boards. */
    public record Sheet(PlainPage page, Paging paging) {}

    /** By their names in a report. */
    public Map<String, Pages.Page> pages() {
        Map<String, Pages.Page> pages = new LinkedHashMap<>();
        for (Paging paging : (boards == null ? new BoardsPanel(List.of()) : boards).pagesFor(run)) {
            pages.put(paging.file(), new Pages.Page("plain", new Sheet(this, paging), Pictures.of(run)));
        }
        return pages;
    }

    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>(RunFacts.of(run));
        facts.remove("failure");
        facts.putAll(ownFacts);
        facts.putAll(Timeline.machines(attempts));
        return facts;
    }

    public Optional<Chart> chart() {
        return levels != null ? levels.chart() : boards != null ? boards.chart() : Optional.empty();
    }
}
