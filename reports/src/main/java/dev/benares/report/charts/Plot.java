package dev.benares.report.charts;

import dev.benares.core.moves.Words;
import java.util.List;

/**
 * Some points, drawn as a line or as markers.
 *
 * @param name for the chart's key; empty keeps it out of the key
 * @param look picks a colour and a marker's shape together, so that neither has to be told apart alone
 */
public record Plot(String name, Kind kind, int look, List<Point> points) {
    /** The look of a prediction, in plain ink. */
    public static final int PREDICTED = -1;

    /** The look of a value that differs from its prediction: a red cross. */
    public static final int WRONG = -2;

    private static final String CROSS = "M-5-5l10 10m0-10l-10 10";
    private static final List<String> MARKERS = List.of(
            "M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0",
            "M-3-3h6v6h-6z",
            "M0-4.2l4 7h-8z",
            "M0-4.4l4.4 4.4-4.4 4.4-4.4-4.4z",
            "M0 4.2l4-7h-8z",
            "M-1.3-4h2.6v2.7h2.7v2.6h-2.7v2.7h-2.6v-2.7h-2.7v-2.6h2.7z");

    /** How a series is drawn. */
    public enum Kind {
        LINE,
        /** A line that marks a place, and joins no values. */
        THRESHOLD,
        MARKERS,
        /** Markers for values that are shown but not relied on. */
        HOLLOW_MARKERS
    }

    /** A value, with the exact figures that pointing at it shows. */
    public record Point(double x, double y, String label) {}

    public boolean isLine() {
        return kind == Kind.LINE || kind == Kind.THRESHOLD;
    }

    /** SVG path commands, about the marker's centre. */
    public String marker() {
        return look == WRONG ? CROSS : MARKERS.get(Math.floorMod(look, MARKERS.size()));
    }

    public String colourClass() {
        return look == PREDICTED ? "predicted" : look == WRONG ? "wrong" : "look" + look % MARKERS.size();
    }

    public String cssClass() {
        return colourClass() + " " + Words.of(kind);
    }
}
