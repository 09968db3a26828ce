package dev.benares.report.html;

import dev.benares.report.text.Wrapping;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The margin and the heading that a picture gets as a file of its own.
 *
 * @param picture an {@code svg} element that has a width and a height
 */
public record FigureFrame(String title, String picture) {
    public static final int MARGIN = 16;
    public static final int LINE = 19;
    private static final int LETTER_WIDTH = 8;
    private static final int NARROWEST = 320;
    private static final int MOST_LINES = 4;

    private int own(String dimension) {
        return Integer.parseInt(Pattern.compile(" " + dimension + "=\"(\\d+)\"")
                .matcher(picture)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    public int width() {
        return Math.max(NARROWEST, own("width")) + 2 * MARGIN;
    }

    public int height() {
        return top() + own("height") + MARGIN;
    }

    public int left() {
        return (width() - own("width")) / 2;
    }

    public int top() {
        return 2 * MARGIN + LINE * lines().size();
    }

    /** A list of arcs has no spaces, and so is broken after a comma. */
    public List<String> lines() {
        List<String> lines = Wrapping.of(title.replaceAll(",(?=[A-Z]{2})", ", "), (width() - 2 * MARGIN) / LETTER_WIDTH)
                .lines()
                .map(String::strip)
                .toList();
        return lines.size() <= MOST_LINES
                ? lines
                : Stream.concat(lines.stream().limit(MOST_LINES - 1), Stream.of("…"))
                        .toList();
    }
}
