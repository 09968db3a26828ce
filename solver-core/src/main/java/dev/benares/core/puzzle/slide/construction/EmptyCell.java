package dev.benares.core.puzzle.slide.construction;

import dev.benares.core.puzzle.slide.BoardText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the blank into a board that leaves its cell empty. */
public final class EmptyCell {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern DELIMITER = Pattern.compile("[,;|\\t]");

    private EmptyCell() {}

    /** Any other text is left as it is. */
    public static String filled(String text) {
        if (BoardText.words(text).stream().anyMatch(word -> BoardText.tile(word) <= 0)) {
            return text;
        }
        List<String> rows = Pattern.compile("[/\\n\\r]+")
                .splitAsStream(text)
                .filter(row -> NUMBER.matcher(row).find())
                .toList();
        if (rows.size() == 1) {
            List<String> cells = List.of(DELIMITER.split(rows.get(0), -1));
            boolean square = Math.sqrt(cells.size()) % 1 == 0;
            return square && cells.stream().filter(String::isBlank).count() == 1
                    ? cells.stream().map(cell -> cell.isBlank() ? "0" : cell).collect(Collectors.joining(","))
                    : text;
        }
        List<SortedMap<Integer, String>> placed =
                rows.stream().map(EmptyCell::byPlace).toList();
        SortedSet<Integer> columns =
                placed.stream().flatMap(row -> row.keySet().stream()).collect(Collectors.toCollection(TreeSet::new));
        // A row that simply stops short does not say which of its cells is the empty one.
        boolean cutShort =
                rows.stream().anyMatch(row -> !DELIMITER.matcher(row).find() && row.length() < columns.last());
        if (cutShort
                || (long) columns.size() * rows.size()
                        != placed.stream().mapToInt(Map::size).sum() + 1L) {
            return text;
        }
        return placed.stream()
                .map(row -> columns.stream()
                        .map(column -> row.getOrDefault(column, "0"))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    /** A tile's place is its cell where the row has delimiters, and else where it ends. */
    private static SortedMap<Integer, String> byPlace(String row) {
        SortedMap<Integer, String> tiles = new TreeMap<>();
        String[] cells = DELIMITER.split(row, -1);
        if (cells.length > 1
                && Arrays.stream(cells)
                        .allMatch(cell -> NUMBER.matcher(cell).results().count() <= 1)) {
            IntStream.range(0, cells.length)
                    .forEach(i -> NUMBER.matcher(cells[i]).results().forEach(tile -> tiles.put(i, tile.group())));
        } else {
            NUMBER.matcher(row).results().forEach(tile -> tiles.put(tile.end(), tile.group()));
        }
        return tiles;
    }
}
