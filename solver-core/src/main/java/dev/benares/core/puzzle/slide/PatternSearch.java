package dev.benares.core.puzzle.slide;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Fills one pattern table, breadth first from the goal. A state is where the group's tiles are, four bits each, and
 * which patch of other cells the blank is in, since moving it within that costs nothing.
 */
final class PatternSearch {
    private static final int CELL_MASK = 0xF;
    private static final int STATES_BETWEEN_REPORTS = 1 << 17;

    private final int[] homes;
    private final byte[] table;
    private final int offset;
    private final int allCells;

    /** For every set of cells, the cells that touch one of them. */
    private final char[] around;

    /** For each placement, the cells in which the blank has been seen. */
    private final char[] seen;

    private int[] next = new int[1024];
    private int nextCount;
    private int newlyFilled;

    PatternSearch(Box box, int[] homes, byte[] table, int offset) {
        this.homes = homes;
        this.table = table;
        this.offset = offset;
        this.allCells = (1 << box.cells()) - 1;
        this.seen = new char[1 << (PatternTables.CELL_BITS * homes.length)];
        this.around = new char[allCells + 1];
        for (int cells = 1; cells <= allCells; cells++) {
            int touching = around[cells & (cells - 1)];
            for (int way = 0; way < Box.WAYS; way++) {
                int neighbour = box.neighbour(Integer.numberOfTrailingZeros(cells), way);
                touching |= neighbour < 0 ? 0 : 1 << neighbour;
            }
            around[cells] = (char) touching;
        }
    }

    /** {@code progress} is told how many more entries are filled, and returns false to give up. */
    boolean fill(int blank, IntPredicate progress) {
        int goal = IntStream.range(0, homes.length)
                .map(i -> homes[i] << (PatternTables.CELL_BITS * i))
                .sum();
        visit(goal, blank, freeCells(goal), 0);
        for (int depth = 1; nextCount > 0; depth++) {
            int[] level = Arrays.copyOf(next, nextCount);
            // In order, neighbouring states share cache lines.
            Arrays.sort(level);
            nextCount = 0;
            for (int i = 0; i < level.length; i++) {
                expand(level[i] >>> PatternTables.CELL_BITS, level[i] & CELL_MASK, depth);
                if (i % STATES_BETWEEN_REPORTS == 0) {
                    if (!progress.test(newlyFilled)) {
                        return false;
                    }
                    newlyFilled = 0;
                }
            }
        }
        return true;
    }

    private void expand(int placement, int blank, int depth) {
        int free = freeCells(placement);
        int patch = patchOf(blank, free);
        for (int shift = 0; shift < PatternTables.CELL_BITS * homes.length; shift += PatternTables.CELL_BITS) {
            int from = (placement >>> shift) & CELL_MASK;
            for (int targets = around[1 << from] & patch; targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                visit(placement + ((to - from) << shift), from, free ^ (1 << from) ^ (1 << to), depth);
            }
        }
    }

    private void visit(int placement, int blank, int free, int depth) {
        int before = seen[placement];
        if ((before & (1 << blank)) != 0) {
            return;
        }
        if (before == 0) {
            table[offset + placement] = (byte) Math.min(depth, Byte.MAX_VALUE);
            newlyFilled++;
        }
        seen[placement] = (char) (before | patchOf(blank, free));
        if (nextCount == next.length) {
            next = Arrays.copyOf(next, 2 * nextCount);
        }
        next[nextCount++] = (placement << PatternTables.CELL_BITS) | blank;
    }

    private int freeCells(int placement) {
        int free = allCells;
        for (int i = 0; i < homes.length; i++) {
            free ^= 1 << ((placement >>> (PatternTables.CELL_BITS * i)) & CELL_MASK);
        }
        return free;
    }

    private int patchOf(int blank, int free) {
        int patch = 0;
        for (int grown = 1 << blank; grown != patch; grown = patch | (around[patch] & free)) {
            patch = grown;
        }
        return patch;
    }
}
