package dev.benares.core.puzzle.slide;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a box. A flat one has one layer. */
public record Shape(int layers, int rows, int columns) {
    private static final int MAX_CELLS = 4_000_000;

    private static final Pattern WRITTEN = Pattern.compile("(?:(\\d{1,7})[x×*])?(\\d{1,7})[x×*](\\d{1,7})");

    public Shape {
        double cells = (double) layers * rows * columns;
        if (cells < 2 || cells > MAX_CELLS) {
            throw new BadInputException("Cannot build a box of " + (layers == 1 ? "" : layers + "x") + rows + "x"
                    + columns + ". Choose one of 2 to " + MAX_CELLS + " cells.");
        }
    }

    public static Shape parse(String text) {
        Matcher written = WRITTEN.matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
        if (!written.matches()) {
            throw new BadInputException(
                    "'" + text + "' is not a shape. Write rows x columns, as in 3x4, or layers too, as in 2x2x2.");
        }
        return new Shape(
                Integer.parseInt(requireNonNullElse(written.group(1), "1")),
                Integer.parseInt(written.group(2)),
                Integer.parseInt(written.group(3)));
    }

    public int cells() {
        return layers * rows * columns;
    }

    /** Axis 0 runs down the rows, 1 along a row, and 2 through the layers. */
    public int extent(int axis) {
        return axis == 0 ? rows : axis == 1 ? columns : layers;
    }

    public int stride(int axis) {
        return axis == 0 ? columns : axis == 1 ? 1 : rows * columns;
    }

    public int coordinate(int cell, int axis) {
        return cell / stride(axis) % extent(axis);
    }

    /** In steps, with no wall in the way. */
    public int distance(int one, int other) {
        int steps = 0;
        for (int axis = 0; axis < 3; axis++) {
            steps += Math.abs(coordinate(one, axis) - coordinate(other, axis));
        }
        return steps;
    }

    /** Whether it is a single row or column, in which tiles cannot pass one another. */
    public boolean isLine() {
        return Math.max(layers, Math.max(rows, columns)) == cells();
    }

    @Override
    public String toString() {
        return (layers == 1 ? "" : layers + "x") + rows + "x" + columns;
    }
}
