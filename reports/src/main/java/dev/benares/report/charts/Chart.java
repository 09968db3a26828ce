package dev.benares.report.charts;

import dev.benares.report.text.Wrapping;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Plot on two axes, laid out small enough to stay legible on a phone. */
public record Chart(String title, Axis x, Axis y, List<Plot> series) {
    public static final int WIDTH = 400;
    public static final int HEIGHT = 270;
    public static final int LEFT = 50;
    public static final int RIGHT = WIDTH - 14;
    public static final int KEY_LINE = 18;
    private static final int TOP = 26;
    public static final int BOTTOM = HEIGHT - 38;

    public static double across(double share) {
        return Math.round(10 * (LEFT + share * (RIGHT - LEFT))) / 10.0;
    }

    public static double down(double share) {
        return Math.round(10 * (BOTTOM - share * (BOTTOM - TOP))) / 10.0;
    }

    public String at(Plot.Point point) {
        return across(x.share(point.x())) + " " + down(y.share(point.y()));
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
            int width = one.name().isEmpty() ? 0 : 32 + 7 * one.name().length();
            if (x > 0 && x + width > WIDTH) {
                x = 0;
                y += KEY_LINE;
            }
            if (width > 0) {
                List<String> lines = Wrapping.of(one.name(), (WIDTH - 32) / 7)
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
