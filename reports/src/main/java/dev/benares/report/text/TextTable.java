package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns padded with spaces. A column whose cells are all empty is left out. */
public final class TextTable {
    public static final int MOST_ROWS = 200;
    static final int GAP = 2;

    private final List<String> headings;
    private final Set<String> rightAligned;
    private final List<List<String>> rows = new ArrayList<>();

    /** The columns that are aligned right hold figures, which are never cut or broken. */
    public TextTable(List<String> headings, Set<String> rightAligned) {
        this.headings = headings;
        this.rightAligned = rightAligned;
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** No more rows than a terminal has use for. */
    public String shortened(int width) {
        return shortened(width, rows.size());
    }

    /** The same, where it has been given only the first of so many rows. */
    public String shortened(int width, int rowsInAll) {
        TextTable head = new TextTable(headings, rightAligned);
        head.rows.addAll(rows.subList(0, Math.min(rows.size(), MOST_ROWS)));
        return head.fit(width)
                + (rowsInAll > MOST_ROWS
                        ? "... and " + Figures.count(rowsInAll - MOST_ROWS) + " more; --json has them all.\n"
                        : "");
    }

    /**
     * Within a width. Words that every row shares go to a line below, then the {@code spare} columns are left out in that order; and
     * if that is not enough, each row takes several lines.
     */
    public String fit(int width, String... spare) {
        int[] widths = new int[headings.size()];
        Arrays.setAll(
                widths,
                column -> Math.min(
                        widest(column), isFigure(column) ? Integer.MAX_VALUE : Math.max(GAP, width - 2 * GAP)));
        String shared = total(widths) > width ? takeShared(widths) : "";
        int[] fewer = widths.clone();
        for (int i = 0; i < spare.length && total(fewer) > width; i++) {
            fewer[headings.indexOf(spare[i])] = 0;
        }
        int[] chosen = total(fewer) > width ? widths : fewer;
        return Stream.concat(Stream.of(headings), rows.stream())
                        .map(row -> lines(row, chosen, width))
                        .collect(Collectors.joining())
                + Wrapping.of(shared, width);
    }

    private String takeShared(int[] widths) {
        StringJoiner shared = new StringJoiner("; ", rows.size() > 1 ? "In every row: " : "", ".").setEmptyValue("");
        for (int column : columns()) {
            // A verdict is what the table is for.
            if (column > 0
                    && !isFigure(column)
                    && !headings.get(column).equals("verdict")
                    && rows.stream().map(row -> row.get(column)).distinct().count() == 1) {
                shared.add(headings.get(column) + " " + rows.get(0).get(column));
                widths[column] = 0;
            }
        }
        return shared.toString();
    }

    private static int total(int[] widths) {
        return Arrays.stream(widths)
                        .filter(one -> one > 0)
                        .map(one -> one + GAP)
                        .sum()
                - GAP;
    }

    private int widest(int column) {
        int widest =
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
        return widest == 0 ? 0 : Math.max(widest, headings.get(column).length());
    }

    private String lines(List<String> cells, int[] widths, int width) {
        StringBuilder text = new StringBuilder();
        int used = 0;
        for (int column = 0; column < widths.length; column++) {
            if (widths[column] > 0) {
                if (used > 0 && used + GAP + widths[column] > width) {
                    used = Math.max(0, Math.min(GAP, width - GAP - widths[column]));
                    text.append('\n').append(" ".repeat(used));
                }
                String cell = cells.get(column).length() > widths[column]
                        ? cells.get(column).substring(0, widths[column] - 1) + "…"
                        : cells.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                text.append(used > 0 ? " ".repeat(GAP) : "").append(isFigure(column) ? padding + cell : cell + padding);
                used += (used > 0 ? GAP : 0) + widths[column];
            }
        }
        return text.toString()
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** As tables of at most so many rows. */
    List<TextTable> inPieces(int most) {
        List<TextTable> pieces = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            if (row % most == 0) {
                pieces.add(new TextTable(headings, rightAligned));
            }
            pieces.get(pieces.size() - 1).rows.add(rows.get(row));
        }
        return pieces;
    }

    /** In characters, with nothing left out. */
    int width() {
        return total(IntStream.range(0, headings.size()).map(this::widest).toArray());
    }

    /** Those that hold anything. */
    List<Integer> columns() {
        return IntStream.range(0, headings.size())
                .filter(column -> widest(column) > 0)
                .boxed()
                .toList();
    }

    boolean isFigure(int column) {
        return rightAligned.contains(headings.get(column));
    }

    public List<String> headings() {
        return headings;
    }

    public List<List<String>> rows() {
        return rows;
    }

    @Override
    public String toString() {
        return fit(Integer.MAX_VALUE);
    }
}
