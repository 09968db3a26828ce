package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.Shape;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a box's tiles into groups. Tiles that are near one another get in each other's way, so groups are compact. */
final class Partitions {
    /** Four blocks of six around the centre, which takes the blank's place in its block (Korf and Felner, 2002). */
    private static final String PINWHEEL = "00011" + "00011" + "22.11" + "22333" + "22333";

    private static final int CENTRE = 12;

    private Partitions() {}

    /** A group as its table sees it. {@code cells} has the table's name for each cell. */
    @SuppressWarnings("ArrayRecordComponent")
    record View(int homes, TileGroup group, int[] cells) {}

    /** One partition, and its mirror image if that is another. */
    static List<List<View>> of(Box box, int blank, Heuristic heuristic) {
        List<int[]> symmetries = box.symmetries();
        List<Integer> groups = groups(box.shape(), blank, heuristic);
        Stream<List<Integer>> mirrored = symmetries.stream()
                .filter(cells -> cells[blank] == blank)
                .map(cells -> groups.stream().map(homes -> image(homes, cells)).toList())
                .filter(images -> !groups.containsAll(images))
                .limit(1);
        return Stream.concat(Stream.of(groups), mirrored)
                .map(partition -> partition.stream()
                        .map(homes -> view(box, homes, blank, symmetries))
                        .toList())
                .toList();
    }

    /** Groups that are turned or mirrored copies of one another share a table. */
    private static View view(Box box, int homes, int blank, List<int[]> symmetries) {
        int patch = 1 << blank;
        for (int exit = 0; exit < box.cells() * box.cells() * Box.WAYS; exit++) {
            int cell = exit / Box.WAYS % box.cells();
            int next = box.neighbour(cell, exit % Box.WAYS);
            patch |= next >= 0 && ((patch >> cell) & 1) != 0 ? (1 << next) & ~homes : 0;
        }
        int reached = patch;
        return symmetries.stream()
                .map(cells -> new View(
                        homes,
                        new TileGroup(box, image(homes, cells), Integer.numberOfTrailingZeros(image(reached, cells))),
                        cells))
                .min(Comparator.<View>comparingInt(view -> view.group().homes())
                        .thenComparingInt(view -> view.group().blank()))
                .orElseThrow();
    }

    private static int image(int set, int[] cells) {
        return IntStream.range(0, cells.length)
                .map(cell -> ((set >> cell) & 1) << cells[cell])
                .sum();
    }

    private static List<Integer> groups(Shape shape, int blank, Heuristic heuristic) {
        boolean few = shape.cells() <= BoardTask.ALWAYS_SHORTEST_CELLS;
        int size =
                switch (heuristic) {
                    case LARGE -> few ? 8 : 6;
                    case SMALL -> few ? 6 : 5;
                    case MANHATTAN, AUTO -> 1;
                };
        List<Integer> tiles = IntStream.range(0, shape.cells())
                .filter(cell -> cell != blank)
                .boxed()
                .toList();
        List<Integer> ordered = size == 8
                ? fromFarEnd(shape, blank, tiles)
                : size == 6 && shape.equals(new Shape(1, 5, 5))
                        ? sorted(tiles, cell -> PINWHEEL.charAt(cell == CENTRE ? blank : cell))
                        : inStrips(shape, blank, tiles, size);
        return IntStream.iterate(0, first -> first < tiles.size(), first -> first + size)
                .mapToObj(first -> ordered.stream()
                        .skip(first)
                        .limit(size)
                        .mapToInt(cell -> 1 << cell)
                        .sum())
                .toList();
    }

    private static int longAxis(Shape shape) {
        return shape.columns() >= shape.rows() ? 1 : 0;
    }

    private static List<Integer> fromFarEnd(Shape shape, int blank, List<Integer> tiles) {
        int along = longAxis(shape);
        int sign = 2 * shape.coordinate(blank, along) < shape.extent(along) ? -1 : 1;
        return sorted(tiles, cell -> sign * shape.coordinate(cell, along));
    }

    /** The tiles that are left over are those in line with the blank. */
    private static List<Integer> inStrips(Shape shape, int blank, List<Integer> tiles, int size) {
        int along = longAxis(shape);
        boolean narrow = shape.extent(1 - along) < 3;
        List<Integer> spare = sorted(
                        tiles,
                        cell -> shape.distance(cell, blank)
                                + (narrow || shape.coordinate(cell, 1 - along) == shape.coordinate(blank, 1 - along)
                                        ? 0
                                        : shape.cells()))
                .subList(0, tiles.size() % size);
        return sorted(tiles, cell -> spare.contains(cell) ? shape.cells() : shape.coordinate(cell, along));
    }

    private static List<Integer> sorted(List<Integer> tiles, ToIntFunction<Integer> key) {
        return tiles.stream().sorted(Comparator.comparingInt(key)).toList();
    }
}
