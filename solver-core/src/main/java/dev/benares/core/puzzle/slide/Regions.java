package dev.benares.core.puzzle.slide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The biconnected blocks of the cells that the blank can reach (Hopcroft and Tarjan), without recursion. A blank that
 * returns to its cell permutes each block's tiles among themselves, less the one in the cell nearest to it.
 */
final class Regions {
    private final Box box;
    private final int[] order;
    private final int[] low;
    private final int[] parent;
    private final int[] nextWay;
    private final int[] regionOf;
    private final int[] pending;
    private final List<Region> regions = new ArrayList<>();
    private int reached;
    private int pendingCount;

    /** A block without its cell nearest the blank. A ring's cells are in the order in which they follow one another. */
    static final class Region {
        final int[] cells;
        final boolean ring;

        Region(int[] cells, boolean ring) {
            this.cells = cells;
            this.ring = ring;
        }
    }

    Regions(Box box, int blank) {
        this.box = box;
        order = new int[box.cells()];
        low = new int[box.cells()];
        parent = new int[box.cells()];
        nextWay = new int[box.cells()];
        regionOf = new int[box.cells()];
        pending = new int[box.cells()];
        Arrays.fill(regionOf, -1);
        search(blank);
    }

    List<Region> all() {
        return regions;
    }

    /** The index of a cell's region; -1 for the blank's cell, and for one that walls cut off. */
    int regionOf(int cell) {
        return regionOf[cell];
    }

    int reached() {
        return reached;
    }

    private void search(int root) {
        enter(root, -1);
        int cell = root;
        while (cell >= 0) {
            if (nextWay[cell] < Box.WAYS) {
                int next = box.neighbour(cell, nextWay[cell]++);
                if (next >= 0 && order[next] == 0) {
                    enter(next, cell);
                    cell = next;
                } else if (next >= 0) {
                    low[cell] = Math.min(low[cell], order[next]);
                }
            } else {
                leave(cell);
                cell = parent[cell];
            }
        }
    }

    private void enter(int cell, int from) {
        order[cell] = ++reached;
        low[cell] = reached;
        parent[cell] = from;
        pending[pendingCount++] = cell;
    }

    private void leave(int cell) {
        int above = parent[cell];
        if (above < 0) {
            return;
        }
        low[above] = Math.min(low[above], low[cell]);
        if (low[cell] >= order[above]) {
            int end = pendingCount;
            do {
                regionOf[pending[--pendingCount]] = regions.size();
            } while (pending[pendingCount] != cell);
            int[] cells = Arrays.copyOfRange(pending, pendingCount, end);
            regions.add(new Region(
                    cells, Arrays.stream(cells).allMatch(member -> neighboursInBlock(member, above) <= 2)));
        }
    }

    private long neighboursInBlock(int cell, int nearest) {
        return IntStream.range(0, Box.WAYS)
                .map(way -> box.neighbour(cell, way))
                .filter(next -> next == nearest || (next >= 0 && regionOf[next] == regionOf[cell]))
                .count();
    }
}
