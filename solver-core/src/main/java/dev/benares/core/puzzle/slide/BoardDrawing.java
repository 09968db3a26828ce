package dev.benares.core.puzzle.slide;

import dev.benares.core.engine.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a sliding board with its walls. A cube's layers stand side by side. */
public final class BoardDrawing {
    private static final int CELL = 40;
    private static final int MARGIN = 6;
    private static final int LABEL = 13;
    /** A larger board is not spelled out at every move. */
    private static final int MOST_DESCRIBED = 25;

    private BoardDrawing() {}

    /** {@code cells} gives the cell of each tile, the blank first. */
    public static Drawing of(Board board, int[] cells) {
        Shape shape = board.box().shape();
        int layerWidth = shape.columns() * CELL + 2 * MARGIN;
        int height = shape.rows() * CELL + 2 * MARGIN;
        int label = shape.layers() == 1 ? 0 : Math.max(LABEL, shape.layers() * layerWidth / 26);
        List<Drawing.Box> fixed = new ArrayList<>();
        for (int layer = 0; layer < shape.layers(); layer++) {
            fixed.add(new Drawing.Box(
                    "tray",
                    layer * layerWidth + layerWidth / 2,
                    height / 2,
                    layerWidth - MARGIN,
                    height - MARGIN,
                    5,
                    ""));
            if (shape.layers() > 1) {
                fixed.add(new Drawing.Box(
                        "caption",
                        layer * layerWidth + layerWidth / 2,
                        height + label * 2 / 3,
                        0,
                        label,
                        0,
                        "layer " + (layer + 1)));
            }
        }
        board.box().walls().forEach(wall -> {
            int one = wall.one();
            int other = wall.other();
            if (x(shape, other) - x(shape, one) > CELL) {
                // Between layers: a dot at the corner of both cells.
                IntStream.of(one, other)
                        .forEach(cell -> fixed.add(new Drawing.Box(
                                "wall", x(shape, cell) + CELL / 2 - 2, y(shape, cell) + CELL / 2 - 2, 10, 10, 5, "")));
            } else {
                boolean upright = y(shape, one) == y(shape, other);
                fixed.add(new Drawing.Box(
                        "wall",
                        (x(shape, one) + x(shape, other)) / 2,
                        (y(shape, one) + y(shape, other)) / 2,
                        upright ? 5 : CELL + 4,
                        upright ? CELL + 4 : 5,
                        2,
                        ""));
            }
        });
        List<Drawing.Box> tiles = IntStream.range(1, cells.length)
                .mapToObj(tile -> new Drawing.Box(
                        "piece shade0",
                        x(shape, cells[tile]),
                        y(shape, cells[tile]),
                        CELL - 7,
                        CELL - 7,
                        4,
                        Integer.toString(tile)))
                .toList();
        int[] inOrder = new int[cells.length];
        IntStream.range(0, cells.length).forEach(tile -> inOrder[cells[tile]] = tile);
        return new Drawing(
                "A " + shape + " board" + (cells.length > MOST_DESCRIBED ? "" : ": " + new Board(board.box(), inOrder)),
                shape.layers() * layerWidth,
                height + label * 3 / 2,
                fixed,
                tiles);
    }

    private static int x(Shape shape, int cell) {
        int layer = cell / (shape.rows() * shape.columns());
        return layer * (shape.columns() * CELL + 2 * MARGIN) + MARGIN + cell % shape.columns() * CELL + CELL / 2;
    }

    private static int y(Shape shape, int cell) {
        return MARGIN + cell / shape.columns() % shape.rows() * CELL + CELL / 2;
    }
}
