package dev.benares.report.text;

import dev.benares.report.runs.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Columns padded with spaces. A column whose cells are all empty is left out. */
public final class TextTable {
    private static final int MOST_ROWS = 200;

    private final List<String> headings;
    private final Set<String> rightAligned;
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(List<String> headings, Set<String> rightAligned) {
        this.headings = headings;
        this.rightAligned = rightAligned;
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** No more rows than a terminal has use for. */
    public String shortened() {
        TextTable head = new TextTable(headings, rightAligned);
        head.rows.addAll(rows.subList(0, Math.min(rows.size(), MOST_ROWS)));
        return head
                + (rows.size() > MOST_ROWS
                        ? "... and " + Figures.count(rows.size() - MOST_ROWS) + " more; --json has them all.\n"
                        : "");
    }

    @Override
    public String toString() {
        int[] widths = new int[headings.size()];
        Arrays.setAll(widths, this::width);
        StringBuilder text = new StringBuilder(line(headings, widths));
        rows.forEach(row -> text.append(line(row, widths)));
        return text.toString();
    }

    private int width(int column) {
        int widest =
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
        return widest == 0 ? 0 : Math.max(widest, headings.get(column).length());
    }

    private String line(List<String> cells, int[] widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            if (widths[column] > 0) {
                String cell = cells.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                line.add(rightAligned.contains(headings.get(column)) ? padding + cell : cell + padding);
            }
        }
        return line.toString().stripTrailing() + "\n";
    }
}
