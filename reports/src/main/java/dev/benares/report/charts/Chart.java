package dev.benares.report.charts;

import dev.benares.report.text.Wrapping;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plots on two axes, laid out small enough to stay legible on a phone. */
public record Chart(String title, Axis x, Axis y, List<Plot> series, List<Tag> tags) {
    public static final int WIDTH = 400;
    public static final int HEIGHT = 270;
    public static final int LEFT = 50;
    public static final int RIGHT = WIDTH - 14;
    public static final int KEY_LINE = 18;
    private static final int TOP = 26;
    public static final int BOTTOM = HEIGHT - 38;

    /** About, in the chart's type. */
    public static final int LETTER_WIDTH = 7;

    private static final int TAG_HEIGHT = 12;

    /** A few words after the last point of a plot, in its colour. */
    public record Tag(Plot plot, String text) {}

    /** A tag where it is drawn. */
    public record PlacedTag(Tag tag, double x, double y) {
        boolean overlaps(PlacedTag other) {
            return Math.abs(y - other.y) < TAG_HEIGHT - 0.1
                    && x < other.x + LETTER_WIDTH * other.tag.text().length()
                    && other.x < x + LETTER_WIDTH * tag.text().length();
        }
    }

    public Chart(String title, Axis x, Axis y, List<Plot> series) {
        this(title, x, y, series, List.of());
    }

    /** Each is as near to its plot's end as the others leave room for. */
    public List<PlacedTag> placedTags() {
        List<PlacedTag> placed = new ArrayList<>();
        for (Tag tag : tags) {
            Plot.Point end = tag.plot().points().get(tag.plot().points().size() - 1);
            double level = down(y.share(end.y()));
            PlacedTag wanted = new PlacedTag(tag, placeOf(end.x()) + 7, level + 4);
            placed.add(IntStream.range(0, 2 * HEIGHT)
                    .mapToObj(tries -> new PlacedTag(
                            tag, wanted.x(), Math.round(wanted.y()) + (tries % 2 == 0 ? tries : -tries) / 2.0))
                    .filter(near -> near.y() >= TOP
                            && near.y() <= BOTTOM
                            && placed.stream().noneMatch(near::overlaps))
                    .findFirst()
                    .orElse(wanted));
        }
        return placed;
    }

    private double placeOf(double value) {
        return across(x.share(value));
    }

    public static double across(double share) {
        return Math.round(10 * (LEFT + share * (RIGHT - LEFT))) / 10.0;
    }

    public static double down(double share) {
        return Math.round(10 * (BOTTOM - share * (BOTTOM - TOP))) / 10.0;
    }

    public String at(Plot.Point point) {
        return placeOf(point.x()) + " " + down(y.share(point.y()));
    }

    /** SVG path commands. */
    public String grid() {
        return y.ticks().stream()
                .map(tick -> "M" + LEFT + " " + down(tick.share()) + "H" + RIGHT)
                .collect(Collectors.joining());
    }

    /** The lower axis with its ticks, as SVG path commands. */
    public String baseline() {
        return x.ticks().stream()
                .map(tick -> "M" + across(tick.share()) + " " + BOTTOM + "v4")
                .collect(Collectors.joining("", "M" + LEFT + " " + BOTTOM + "H" + RIGHT, ""));
    }

    public String path(Plot line) {
        return line.points().isEmpty()
                ? ""
                : "M" + line.points().stream().map(this::at).collect(Collectors.joining("L"));
    }

    /** Where a series is named, under the chart. */
    public record Key(Plot series, int x, int y, List<String> lines) {}

    public List<Key> keys() {
        List<Key> keys = new ArrayList<>();
        int x = 0;
        int y = HEIGHT + KEY_LINE / 2 + 4;
        for (Plot one : series) {
            int width =
                    one.name().isEmpty() ? 0 : 32 + LETTER_WIDTH * one.name().length();
            if (x > 0 && x + width > WIDTH) {
                x = 0;
                y += KEY_LINE;
            }
            if (width > 0) {
                List<String> lines = Wrapping.of(one.name(), (WIDTH - 32) / LETTER_WIDTH)
                        .lines()
                        .map(String::strip)
                        .toList();
                keys.add(new Key(one, x, y, lines));
                y += KEY_LINE * (lines.size() - 1);
            }
            x += width;
        }
        return keys;
    }

    public int height() {
        return keys().stream()
                .mapToInt(key -> key.y() + KEY_LINE * key.lines().size() - KEY_LINE / 2)
                .max()
                .orElse(HEIGHT);
    }
}
