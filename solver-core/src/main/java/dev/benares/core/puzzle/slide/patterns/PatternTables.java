package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.search.Detours;
import java.util.List;
import java.util.function.Function;

/**
 * Additive pattern databases (Korf and Felner, 2002) that know which patch the blank is in. The distances of a partition's groups
 * add up to a lower bound, and its mirror image gives another. A tile is named by its goal cell, so these serve every goal
 * that has the same blank cell.
 */
public final class PatternTables {
    public static final int CELL_BITS = 5;

    public final Heuristic heuristic;
    public final boolean mirrored;
    /** For each tile, its view in the partition; and from {@code 1 << CELL_BITS} on, in the mirror image. */
    public final int[] viewOf = new int[2 << CELL_BITS];
    /** For each view and cell, its table's name for that. */
    public final int[] cells;

    public final PatternTable[] tables;
    /** Those before this one are of the partition itself. */
    public final int firstMirrored;

    /** For each cell, its ways out in order: a byte each, with one more than the way above the cell that it leads to. */
    public final long[] exits;

    public final int[] detours;

    /** {@code source} is asked for those that {@link #groups} lists. */
    public PatternTables(Board goal, Heuristic heuristic, Function<TileGroup, PatternTable> source) {
        List<List<Partitions.View>> partitions = Partitions.of(goal.box(), goal.blank(), heuristic);
        List<Partitions.View> views = partitions.stream().flatMap(List::stream).toList();
        this.heuristic = heuristic;
        exits = exitsOf(goal.box());
        detours = Detours.of(goal.box());
        mirrored = partitions.size() > 1;
        firstMirrored = partitions.get(0).size();
        tables = views.stream().map(Partitions.View::group).map(source).toArray(PatternTable[]::new);
        cells = new int[views.size() << CELL_BITS];
        for (int view = 0; view < views.size(); view++) {
            System.arraycopy(
                    views.get(view).cells(),
                    0,
                    cells,
                    view << CELL_BITS,
                    goal.box().cells());
            for (int homes = views.get(view).homes(); homes != 0; homes &= homes - 1) {
                viewOf[((view / firstMirrored) << CELL_BITS) + Integer.numberOfTrailingZeros(homes)] = view;
            }
        }
    }

    private static long[] exitsOf(Box box) {
        long[] exits = new long[box.cells()];
        for (int exit = box.cells() * Box.WAYS - 1; exit >= 0; exit--) {
            int cell = exit / Box.WAYS;
            int next = box.neighbour(cell, exit % Box.WAYS);
            exits[cell] =
                    next < 0 ? exits[cell] : (exits[cell] << Byte.SIZE) | ((exit % Box.WAYS + 1L) << CELL_BITS) | next;
        }
        return exits;
    }

    public static List<TileGroup> groups(Board goal, Heuristic heuristic) {
        return Partitions.of(goal.box(), goal.blank(), heuristic).stream()
                .flatMap(List::stream)
                .map(Partitions.View::group)
                .distinct()
                .toList();
    }

    /** A reading for each view. */
    public long[] read(int[] homes, int blank) {
        long[] readings = new long[tables.length];
        int[] seen = new int[homes.length];
        for (int view = 0; view < tables.length; view++) {
            int first = view << CELL_BITS;
            for (int cell = 0; cell < homes.length; cell++) {
                seen[cells[first + cell]] = cells[first + homes[cell]];
            }
            readings[view] = tables[view].read(seen, cells[first + blank]);
        }
        return readings;
    }
}
