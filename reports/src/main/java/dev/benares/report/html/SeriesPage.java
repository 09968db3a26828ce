package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.report.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/**
 * The page of one series, or a later one of its runs.
 *
 * @param siblings the other series of its puzzle
 * @param solutions those of the report's runs that have no pages of their own
 */
public record SeriesPage(
        Series series,
        List<Series> siblings,
        Map<ShortSolution.Key, ShortSolution> solutions,
        Paging paging,
        Edition edition) {
    private static final int MOST_SIBLINGS = 20;

    /** By their names in a report. */
    public static Map<String, Pages.Page> pagesOf(
            Series series, PuzzleSeries puzzle, Map<ShortSolution.Key, ShortSolution> solutions, Edition edition) {
        List<Series> siblings = puzzle.series().stream()
                .filter(other -> !other.equals(series))
                .limit(MOST_SIBLINGS)
                .toList();
        Map<String, Pages.Page> pages = new LinkedHashMap<>();
        for (Paging paging : Paging.of(Pages.baseOf(series), series.runs().size(), Overview.ROWS_PER_PAGE)) {
            pages.put(
                    paging.file(),
                    new Pages.Page(
                            "seriesPage",
                            new SeriesPage(series, siblings, solutions, paging, edition),
                            Pictures.within(paging.base(), "")));
        }
        return pages;
    }

    /** Its runs that have no page of their own. */
    public List<Run> small() {
        return series.runs().stream().filter(run -> !edition.hasPageFor(run)).toList();
    }

    /** One of those for each solution that can be played. */
    public List<Run> playable() {
        Set<ShortSolution.Key> seen = new HashSet<>();
        return small().stream()
                .filter(run -> solutions.containsKey(ShortSolution.Key.of(run)) && seen.add(ShortSolution.Key.of(run)))
                .toList();
    }

    /** The players of {@link #playable}, as a JSON list of their markup, in gzip and Base64.  */
    public String packedScenes() {
        List<String> scenes = playable().stream()
                .map(run -> Pages.text(
                        "player",
                        requireNonNull(solutions.get(ShortSolution.Key.of(run))).film()))
                .toList();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(Json.text(scenes).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** The largest of its small runs that has a proof, by which the page shows how to check one. */
    public Optional<Run> provedExample() {
        return small().stream().filter(Run::isProved).reduce((smaller, larger) -> larger);
    }
}
