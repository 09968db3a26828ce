package dev.benares.core.puzzle.slide;

import dev.benares.core.search.StateSpace;
import java.util.stream.LongStream;

/**
 * The blank's cell, then the rank of the tiles' order among all (n − 1)! orders. Unreachable orders have numbers too,
 * so that finding half of them is a measurement.
 */
final class SlideSpace implements StateSpace {
    private final Box box;
    private final int tiles;
    private final long orders;

    SlideSpace(Box box) {
        this.box = box;
        this.tiles = box.cells() - 1;
        this.orders = LongStream.rangeClosed(1, tiles).reduce(1, Math::multiplyExact);
    }

    @Override
    public long goal() {
        return tiles * orders;
    }

    @Override
    public long start() {
        return -1;
    }

    @Override
    public int neighbours(long position, long[] out) {
        int blank = (int) (position / orders);
        long rank = position - blank * orders;
        long order = orderOf(rank);
        int count = 0;
        for (int way = 0; way < Box.WAYS; way++) {
            int cell = box.neighbour(blank, way);
            if (cell >= 0) {
                // A step along a row leaves the tiles in their order.
                out[count++] = cell * orders
                        + (Math.abs(cell - blank) == 1
                                ? rank
                                : rankOf(moved(
                                        order, cell > blank ? cell - 1 : cell, cell > blank ? blank : blank - 1)));
            }
        }
        return count;
    }

    /** Four bits for each tile, the first lowest. */
    private long orderOf(long rank) {
        long digits = 0;
        long rest = rank;
        for (int base = 1; base <= tiles; base++) {
            digits = (digits << 4) | (rest % base);
            rest /= base;
        }
        long unused = 0xFEDCBA9876543210L;
        long order = 0;
        for (int i = 0; i < tiles; i++) {
            int digit = (int) (digits >>> (4 * i)) & 0xF;
            order |= ((unused >>> (4 * digit)) & 0xF) << (4 * i);
            unused = without(unused, digit);
        }
        return order;
    }

    private long rankOf(long order) {
        long rank = 0;
        int used = 0;
        for (int i = 0; i < tiles; i++) {
            int tile = (int) (order >>> (4 * i)) & 0xF;
            rank = rank * (tiles - i) + tile - Integer.bitCount(used & ((1 << tile) - 1));
            used |= 1 << tile;
        }
        return rank;
    }

    private static long moved(long order, int from, int to) {
        long rest = without(order, from);
        long below = (1L << (4 * to)) - 1;
        return (rest & below) | (((order >>> (4 * from)) & 0xF) << (4 * to)) | ((rest & ~below) << 4);
    }

    private static long without(long nibbles, int index) {
        long below = (1L << (4 * index)) - 1;
        return (nibbles & below) | ((nibbles >>> 4) & ~below);
    }
}
