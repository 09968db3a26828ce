package dev.benares.report.text;

import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measured counts, with a column for each puzzle. */
public final class CountsBySize implements BySize {
    private static final String SIZE = "size";

    private final List<Column> columns;
    private final List<Integer> sizes;

    /** A puzzle, and its finished runs by size. */
    public record Column(PuzzleSeries puzzle, String heading, SortedMap<Integer, List<Run>> runs) {
        /** Empty at a size that was not finished. */
        public String textAt(int size) {
            return runs.containsKey(size)
                    ? SharedCount.measuredBy(runs.get(size)).text()
                    : "";
        }

        int width(String label) {
            return TextTable.GAP
                    + runs.keySet().stream()
                            .mapToInt(size -> textAt(size).length())
                            .reduce(label.length(), Math::max);
        }
    }

    public CountsBySize(List<PuzzleSeries> puzzles) {
        this.columns = puzzles.stream()
                .map(puzzle -> new Column(puzzle, puzzle.heading(), puzzle.finished()))
                .filter(column -> !column.runs().isEmpty())
                .toList();
        this.sizes = columns.stream()
                .flatMap(column -> column.runs().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Integer> sizes() {
        return sizes;
    }

    @Override
    public List<String> header() {
        return Stream.concat(Stream.of(SIZE), columns.stream().map(Column::heading))
                .toList();
    }

    @Override
    public List<@Nullable Object[]> rows() {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (int size : sizes) {
            @Nullable Object[] row = new Object[columns.size() + 1];
            row[0] = size;
            for (int i = 0; i < columns.size(); i++) {
                row[i + 1] = SharedCount.measuredBy(columns.get(i).runs().getOrDefault(size, List.of()))
                        .value();
            }
            rows.add(row);
        }
        return rows;
    }

    /** Where the headings do not fit, the columns are numbered, with a key; and they then go on in further tables as they need. */
    @Override
    public List<Part> parts(int width) {
        boolean named = SIZE.length()
                        + columns.stream()
                                .mapToLong(column -> column.width(column.heading()))
                                .sum()
                <= width;
        List<Map<String, Column>> groups = new ArrayList<>();
        long used = width;
        for (int i = 0; i < columns.size(); i++) {
            String label = named ? columns.get(i).heading() : "(" + (i + 1) + ")";
            int needed = columns.get(i).width(label);
            if (used + needed > width) {
                groups.add(new LinkedHashMap<>());
                used = SIZE.length();
            }
            groups.get(groups.size() - 1).put(label, columns.get(i));
            used += needed;
        }
        return groups.stream().map(CountsBySize::partOf).toList();
    }

    private static Part partOf(Map<String, Column> byLabel) {
        List<String> headings =
                Stream.concat(Stream.of(SIZE), byLabel.keySet().stream()).toList();
        TextTable table = new TextTable(headings, Set.copyOf(headings));
        byLabel.values().stream()
                .flatMap(column -> column.runs().keySet().stream())
                .distinct()
                .sorted()
                .forEach(size -> table.add(Stream.concat(
                                Stream.of(size.toString()),
                                byLabel.values().stream().map(column -> column.textAt(size)))
                        .toArray(String[]::new)));
        return new Part(
                "",
                table,
                byLabel.entrySet().stream()
                        .filter(column ->
                                !column.getKey().equals(column.getValue().heading()))
                        .map(column -> column.getKey() + " " + column.getValue().heading())
                        .toList());
    }
}
