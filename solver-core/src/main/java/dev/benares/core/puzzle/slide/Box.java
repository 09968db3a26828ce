package dev.benares.core.puzzle.slide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A shape and its walls. Cells count from 0 in reading order. A move is the way that the blank goes, as one byte: 0 up,
 * 1 down, 2 left, 3 right, 4 to the layer before, 5 to the layer after.
 */
public final class Box {
    public static final int WAYS = 6;

    private static final Pattern WALL = Pattern.compile("(\\d{1,7})[-–](\\d{1,7})");

    private final Shape shape;
    private final List<Wall> walls;
    private final int[] steps = new int[WAYS];

    /** For each cell, a bit for each way out of it. */
    private final byte[] open;

    /** Between two cells that touch, the lower one first. */
    public record Wall(int one, int other) {
        static Wall between(int cell, int next) {
            return new Wall(Math.min(cell, next), Math.max(cell, next));
        }
    }

    private Box(Shape shape, Collection<Wall> walls) {
        this.shape = shape;
        this.walls = walls.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Wall::one).thenComparingInt(Wall::other))
                .toList();
        this.open = new byte[shape.cells()];
        for (int axis = 0; axis < 3; axis++) {
            steps[2 * axis] = -shape.stride(axis);
            steps[2 * axis + 1] = shape.stride(axis);
            for (int cell = 0; cell < open.length; cell++) {
                int at = shape.coordinate(cell, axis);
                open[cell] = (byte)
                        (open[cell] | (((at > 0 ? 1 : 0) | (at < shape.extent(axis) - 1 ? 2 : 0)) << (2 * axis)));
            }
        }
        for (Wall wall : this.walls) {
            int way = wayBetween(wall.one(), wall.other());
            open[wall.one()] = (byte) (open[wall.one()] ^ (1 << way));
            open[wall.other()] = (byte) (open[wall.other()] ^ (1 << back(way)));
        }
    }

    public static Box open(Shape shape) {
        return new Box(shape, List.of());
    }

    /** Walls are pairs of cells that count from 1: {@code 2-5,5-6}. */
    public static Box of(Shape shape, String walls) {
        if (walls.isEmpty()) {
            return open(shape);
        }
        List<Wall> parsed = new ArrayList<>();
        for (String word : Arrays.stream(walls.replaceAll(" *- *", "-").split("[,;\\s]+"))
                .filter(part -> !part.isEmpty())
                .toList()) {
            Matcher wall = WALL.matcher(word);
            int one = wall.matches() ? Integer.parseInt(wall.group(1)) - 1 : -1;
            int other = wall.matches() ? Integer.parseInt(wall.group(2)) - 1 : -1;
            if (Math.min(one, other) < 0 || Math.max(one, other) >= shape.cells() || shape.distance(one, other) != 1) {
                throw Sliding.WALLS.refusal("The wall '" + word + "' does not stand between two cells that touch in a "
                        + shape + " box. Number the cells from 1 to " + shape.cells()
                        + " in reading order, and write walls as in 1-2.");
            }
            parsed.add(Wall.between(one, other));
        }
        return new Box(shape, parsed);
    }

    /** The inverse of {@link #toString}. */
    public static Box parse(String text) {
        String[] parts = text.split(" ", 2);
        return of(Shape.parse(parts[0]), parts.length == 1 ? "" : parts[1]);
    }

    public static int back(int way) {
        return way ^ 1;
    }

    public Shape shape() {
        return shape;
    }

    public int cells() {
        return open.length;
    }

    public List<Wall> walls() {
        return walls;
    }

    /** The cell that lies that way, or -1 at a side or a wall. */
    public int neighbour(int cell, int way) {
        return (open[cell] & (1 << way)) == 0 ? -1 : cell + steps[way];
    }

    public int step(int way) {
        return steps[way];
    }

    public int wayBetween(int from, int to) {
        for (int way = 0; way < WAYS; way++) {
            if (neighbour(from, way) == to) {
                return way;
            }
        }
        throw new IllegalArgumentException("Cells " + from + " and " + to + " do not touch");
    }

    /** The steps from a cell to every other; -1 where walls cut it off. */
    int[] distancesFrom(int start) {
        int[] distances = new int[cells()];
        Arrays.fill(distances, -1);
        int[] queue = new int[cells()];
        queue[0] = start;
        distances[start] = 0;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            for (int way = 0; way < WAYS; way++) {
                int next = neighbour(queue[head], way);
                if (next >= 0 && distances[next] < 0) {
                    distances[next] = distances[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return distances;
    }

    /** The turns and reflections of its layers that keep its walls, each as the image of every cell. The first changes nothing. */
    public List<int[]> symmetries() {
        return IntStream.range(0, shape.rows() == shape.columns() ? 8 : 4)
                .mapToObj(flips -> IntStream.range(0, cells())
                        .map(cell -> {
                            int row = shape.coordinate(cell, flips / 4);
                            int column = shape.coordinate(cell, 1 - flips / 4);
                            return cell
                                    - cell % shape.stride(2)
                                    + ((flips & 1) == 0 ? row : shape.rows() - 1 - row) * shape.columns()
                                    + ((flips & 2) == 0 ? column : shape.columns() - 1 - column);
                        })
                        .toArray())
                .filter(image -> walls.stream()
                        .allMatch(wall -> walls.contains(Wall.between(image[wall.one()], image[wall.other()]))))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Box box && shape.equals(box.shape) && walls.equals(box.walls);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shape, walls);
    }

    /** Where a cell of this flat box lies once the box is turned a quarter turn clockwise. */
    int turned(int cell) {
        return shape.coordinate(cell, 1) * shape.rows() + shape.rows() - 1 - shape.coordinate(cell, 0);
    }

    Box turned() {
        return new Box(
                new Shape(1, /* rows= */ shape.columns(), /* columns= */ shape.rows()),
                walls.stream()
                        .map(wall -> Wall.between(turned(wall.one()), turned(wall.other())))
                        .toList());
    }

    String wallsText() {
        return walls.stream()
                .map(wall -> (wall.one() + 1) + "-" + (wall.other() + 1))
                .collect(Collectors.joining(","));
    }

    @Override
    public String toString() {
        return walls.isEmpty() ? shape.toString() : shape + " " + wallsText();
    }
}
