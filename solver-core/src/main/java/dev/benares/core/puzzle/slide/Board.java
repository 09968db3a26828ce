package dev.benares.core.puzzle.slide;

import dev.benares.core.moves.BadInputException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Tiles in a box. The blank is tile 0. */
public final class Board {
    private final Box box;
    private final int[] tiles;

    /** The tiles must be each of 0 to cells − 1 once, and are not copied. */
    public Board(Box box, int[] tiles) {
        this.box = box;
        this.tiles = tiles;
    }

    public static Board blankLast(Box box) {
        return new Board(
                box,
                IntStream.rangeClosed(1, box.cells())
                        .map(tile -> tile % box.cells())
                        .toArray());
    }

    public static Board blankFirst(Box box) {
        return new Board(box, IntStream.range(0, box.cells()).toArray());
    }

    /** Clockwise from the top left corner inwards, with the blank last. */
    public static Board snail(Box box) {
        if (box.shape().layers() > 1) {
            throw new BadInputException(
                    "A snail is a goal for a flat box, not for " + box.shape() + ". Give the goal as a board.");
        }
        Box open = Box.open(box.shape());
        int[] clockwise = {3, 1, 2, 0};
        int[] tiles = new int[box.cells()];
        for (int tile = 1, cell = 0, turns = 0; tile < tiles.length; tile++) {
            tiles[cell] = tile;
            int ahead = open.neighbour(cell, clockwise[turns % 4]);
            turns += ahead < 0 || tiles[ahead] != 0 ? 1 : 0;
            cell = open.neighbour(cell, clockwise[turns % 4]);
        }
        return new Board(box, tiles);
    }

    public Box box() {
        return box;
    }

    /** A copy of the tile in each cell. */
    public int[] tiles() {
        return tiles.clone();
    }

    /** The cell of each tile. */
    public int[] cells() {
        int[] cells = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            cells[tiles[cell]] = cell;
        }
        return cells;
    }

    /** For each cell, the cell where its tile belongs. */
    public int[] homesIn(Board goal) {
        int[] goalCells = goal.cells();
        int[] homes = new int[tiles.length];
        Arrays.setAll(homes, cell -> goalCells[tiles[cell]]);
        return homes;
    }

    public int blank() {
        int cell = 0;
        while (tiles[cell] != 0) {
            cell++;
        }
        return cell;
    }

    /** With its flat box, a quarter turn clockwise. */
    public Board turned() {
        int[] turned = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            turned[box.turned(cell)] = tiles[cell];
        }
        return new Board(box.turned(), turned);
    }

    /** Rows parted by slashes; a cube's layers follow one another. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < tiles.length; cell++) {
            text.append(cell % box.shape().columns() == 0 ? '/' : ' ').append(tiles[cell]);
        }
        return text.substring(1);
    }
}
