package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Times;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each puzzle's predicted and measured counts, with a column of times for each method. */
public final class TimesBySize implements BySize {
    private static final List<String> FIRST_COLUMNS = List.of("size", "predicted", "measured");

    private final List<PuzzleSeries> puzzles;

    public TimesBySize(List<PuzzleSeries> puzzles) {
        this.puzzles =
                puzzles.stream().filter(puzzle -> !puzzle.finished().isEmpty()).toList();
    }

    private static Stream<String> headingsOf(Times times) {
        return Stream.concat(FIRST_COLUMNS.stream(), times.ways().stream().map(times::labelOf));
    }

    /** The rows of several puzzles follow one another, and a last column tells them apart. */
    @Override
    public List<String> header() {
        return Stream.concat(headingsOf(new Times(puzzles)), puzzles.size() > 1 ? Stream.of("puzzle") : Stream.empty())
                .toList();
    }

    @Override
    public List<@Nullable Object[]> rows() {
        Times times = new Times(puzzles);
        List<@Nullable Object[]> rows = new ArrayList<>();
        Map<PuzzleSeries, String> headings = new HashMap<>();
        for (Times.Row row : times.rows()) {
            List<@Nullable Object> cells = new ArrayList<>(List.of(row.size()));
            cells.add(SharedCount.predictedFor(row.runs()).value());
            cells.add(SharedCount.measuredBy(row.runs()).value());
            times.ways().forEach(way -> cells.add(row.medianSeconds(way)));
            if (puzzles.size() > 1) {
                cells.add(headings.computeIfAbsent(row.puzzle(), PuzzleSeries::heading));
            }
            rows.add(cells.toArray());
        }
        return rows;
    }

    @Override
    public List<Part> parts(int width) {
        return puzzles.stream()
                .map(puzzle -> {
                    Times times = new Times(List.of(puzzle));
                    return new Part(puzzle.heading(), tableOf(times), notesOf(times));
                })
                .toList();
    }

    /** For the times of one puzzle. */
    public static TextTable tableOf(Times times) {
        List<String> headings = headingsOf(times).toList();
        TextTable table = new TextTable(headings, Set.copyOf(headings));
        for (Times.Row row : times.rows()) {
            Stream<String> counts = Stream.of(
                    Integer.toString(row.size()),
                    SharedCount.predictedFor(row.runs()).text(),
                    SharedCount.measuredBy(row.runs()).text());
            table.add(Stream.concat(
                            counts,
                            times.ways().stream()
                                    .map(way -> Optional.ofNullable(row.medianSeconds(way))
                                            .map(Figures::duration)
                                            .orElse("")))
                    .toArray(String[]::new));
        }
        return table;
    }

    /** For the times of one puzzle. */
    public static List<String> notesOf(Times times) {
        List<Integer> own = times.rows().stream()
                .filter(row -> SharedCount.areOwnPredicted(row.runs()))
                .map(Times.Row::size)
                .toList();
        return Stream.concat(
                        own.isEmpty()
                                ? Stream.empty()
                                : Stream.of("At size " + Figures.sizes(own) + ", the prediction is your own."),
                        times.notes().stream())
                .toList();
    }
}
