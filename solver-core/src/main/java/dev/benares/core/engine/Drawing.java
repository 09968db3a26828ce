package dev.benares.core.engine;

import java.util.List;

/** A position as boxes: the fixed parts of the puzzle, and its pieces in the order of their numbers. */
public record Drawing(String description, int width, int height, List<Box> fixed, List<Box> pieces) {
    /** A rounded rectangle around a centre, with a label in it. One of no width is its label alone, in type of its height. */
    public record Box(String cssClass, int x, int y, int width, int height, int radius, String label) {}
}
