package dev.benares.core.puzzle.slide;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Additive pattern databases (Korf and Felner, 2002) for a box of up to 16 cells. The tiles are split into three
 * groups; a table gives the fewest moves of a group's own tiles that bring them home, so the three add up to a lower
 * bound. A tile is named by its goal cell, so one set serves every goal that has the same blank cell.
 */
public final class PatternTables {
    static final int GROUPS = 3;
    static final int CELL_BITS = 4;

    /** Two tables of 16 MiB. Seven tiles would need 256 MiB each, and a minute to fill. */
    private static final int FULL_GROUP = 6;

    private static final int QUICK_GROUP = 5;

    final int[] groupOf;
    final int[] shiftOf;
    final int[] offsets = new int[GROUPS + 1];
    final byte[] moves;

    private final Box box;
    private final int[][] groups = new int[GROUPS][];

    private PatternTables(Box box, int blank, int groupSize) {
        this.box = box;
        groupOf = new int[box.cells()];
        shiftOf = new int[box.cells()];
        int[] tiles = inGroupOrder(box.shape(), blank, groupSize);
        for (int group = 0; group < GROUPS; group++) {
            groups[group] = Arrays.copyOfRange(
                    tiles, Math.min(tiles.length, group * groupSize), Math.min(tiles.length, (group + 1) * groupSize));
            for (int i = 0; i < groups[group].length; i++) {
                groupOf[groups[group][i]] = group;
                shiftOf[groups[group][i]] = CELL_BITS * i;
            }
            offsets[group + 1] = offsets[group] + (1 << (CELL_BITS * groups[group].length));
        }
        moves = new byte[offsets[GROUPS]];
    }

    /** Tiles that are near one another get in each other's way, so groups are compact. The small one is by the blank. */
    private static int[] inGroupOrder(Shape shape, int blank, int groupSize) {
        List<Integer> tiles = IntStream.range(0, shape.cells())
                .filter(cell -> cell != blank)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        int along = shape.columns() >= shape.rows() ? 1 : 0;
        boolean narrow = shape.extent(1 - along) < 3;
        tiles.sort(Comparator.comparingInt(cell -> shape.distance(cell, blank)
                + (narrow || shape.coordinate(cell, 1 - along) == shape.coordinate(blank, 1 - along)
                        ? 0
                        : shape.cells())));
        int spare = tiles.size() % groupSize;
        Stream<Integer> grouped = tiles.stream()
                .skip(spare)
                .sorted(Comparator.<Integer>comparingInt(cell -> shape.coordinate(cell, along))
                        .thenComparingInt(cell -> cell));
        return Stream.concat(grouped, tiles.stream().limit(spare))
                .mapToInt(cell -> cell)
                .toArray();
    }

    /** Tables that hold only the sum of each tile's own distance. They take no time to make, and serve an easy board. */
    public static PatternTables ofDistances(Box box, int blank) {
        PatternTables tables = new PatternTables(box, blank, QUICK_GROUP);
        for (int group = 0; group < GROUPS; group++) {
            int base = tables.offsets[group];
            int filled = 1;
            for (int tile : tables.groups[group]) {
                int[] distances = box.distancesFrom(tile);
                for (int cell = box.cells() - 1; cell >= 0; cell--) {
                    for (int rest = 0; rest < filled; rest++) {
                        tables.moves[base + cell * filled + rest] =
                                (byte) (tables.moves[base + rest] + Math.max(0, distances[cell]));
                    }
                }
                filled <<= CELL_BITS;
            }
        }
        return tables;
    }

    /**
     * Fills the full tables, which takes seconds for 16 cells.
     *
     * @param progress is told the fraction done, and returns false to give up
     */
    public static Optional<PatternTables> search(Box box, int blank, DoublePredicate progress) {
        PatternTables tables = new PatternTables(box, blank, FULL_GROUP);
        double placements = Arrays.stream(tables.groups)
                .mapToDouble(group -> IntStream.range(0, group.length)
                        .mapToDouble(i -> box.cells() - i)
                        .reduce(1, (a, b) -> a * b))
                .sum();
        long[] filled = {0};
        for (int group = 0; group < GROUPS; group++) {
            if (!new PatternSearch(box, tables.groups[group], tables.moves, tables.offsets[group])
                    .fill(blank, more -> progress.test((filled[0] += more) / placements))) {
                return Optional.empty();
            }
        }
        return Optional.of(tables);
    }

    /** Full tables from what {@link #content} gave for the same box and blank; empty if that is not their size. */
    public static Optional<PatternTables> of(Box box, int blank, ByteBuffer content) {
        PatternTables tables = new PatternTables(box, blank, FULL_GROUP);
        if (content.remaining() != tables.moves.length) {
            return Optional.empty();
        }
        content.get(tables.moves);
        return Optional.of(tables);
    }

    public ByteBuffer content() {
        return ByteBuffer.wrap(moves).asReadOnlyBuffer();
    }

    Box box() {
        return box;
    }
}
