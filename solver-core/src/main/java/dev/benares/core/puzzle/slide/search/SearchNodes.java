package dev.benares.core.puzzle.slide.search;

import dev.benares.core.puzzle.slide.patterns.PatternTable;
import java.util.Arrays;

/**
 * A stack of positions that a search has reached, each with the way there. They lie end to end in one array, since objects
 * would push the tables out of the processor's cache. A node is named by the index of its first word.
 */
final class SearchNodes {
    /** Nodes that were expanded ahead of their slice, and come just before this one. */
    private static final int BEFORE = 0;
    /** The state of {@link Detours} in the upper half, then the depth, and a byte for the blank. */
    private static final int STATE = 1;
    /** By the partition, and in the upper half by its mirror image. */
    private static final int ESTIMATES = 2;
    /** A byte for each cell. */
    private static final int TILES = 3;
    /** One for each view. The ways follow. */
    private static final int READINGS = 7;

    private static final int WAY_BITS = 3;
    private static final int WAYS_IN_A_WORD = 21;

    private final int firstWays;
    private final int width;
    private long[] words;
    private int end;

    SearchNodes(int views, int deepest) {
        firstWays = READINGS + views;
        width = firstWays + deepest / WAYS_IN_A_WORD + 1;
        words = new long[2 * width];
    }

    void pushRoot(int[] tiles, int blank, long[] readings, int firstMirrored) {
        int root = grow(1);
        words[root + STATE] = ((long) Detours.START << Integer.SIZE) | blank;
        for (int cell = 0; cell < tiles.length; cell++) {
            put(root, cell, tiles[cell]);
        }
        for (int view = 0; view < readings.length; view++) {
            replaceReading(root, view < firstMirrored ? 0 : 1, view, readings[view]);
        }
    }

    /** Adds a node with the tile of that cell slid, and the readings still its parent's. */
    int pushChild(SearchNodes parents, int parent, int way, int cell, int lately) {
        int child = pushCopy(parents, parent);
        int depth = depth(child);
        put(child, blank(child), tile(child, cell));
        words[child + BEFORE] = 0;
        words[child + STATE] = ((long) lately << Integer.SIZE) | ((depth + 1L) << Byte.SIZE) | cell;
        words[child + firstWays + depth / WAYS_IN_A_WORD] |= (long) way << (depth % WAYS_IN_A_WORD * WAY_BITS);
        return child;
    }

    int pushCopy(SearchNodes others, int node) {
        int copy = grow(1);
        System.arraycopy(others.words, node, words, copy, width);
        return copy;
    }

    /** Gives up its own nodes for the top ones of another stack, and keeps their order. */
    void takeTopOf(SearchNodes others, int count) {
        end = 0;
        grow(count);
        others.end -= end;
        System.arraycopy(others.words, others.end, words, 0, end);
    }

    private int grow(int count) {
        int first = end;
        end += count * width;
        if (end > words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        return first;
    }

    int size() {
        return end / width;
    }

    boolean isEmpty() {
        return end == 0;
    }

    /** From the bottom. */
    int node(int number) {
        return number * width;
    }

    int top() {
        return end - width;
    }

    long takeBefore(int node) {
        long before = words[node + BEFORE];
        words[node + BEFORE] = 0;
        return before;
    }

    void addBefore(int node, long nodes) {
        words[node + BEFORE] += nodes;
    }

    int blank(int node) {
        return (int) words[node + STATE] & 0xFF;
    }

    int depth(int node) {
        return (int) words[node + STATE] >>> Byte.SIZE;
    }

    int lately(int node) {
        return (int) (words[node + STATE] >>> Integer.SIZE);
    }

    /** By the partition (0) or its mirror image (1). */
    int estimate(int node, int side) {
        return (int) (words[node + ESTIMATES] >>> (side * Integer.SIZE));
    }

    int higherSide(int node) {
        return (estimate(node, 0) - estimate(node, 1)) >>> 31;
    }

    boolean isGoal(int node) {
        return estimate(node, 0) == 0;
    }

    long reading(int node, int view) {
        return words[node + READINGS + view];
    }

    void replaceReading(int node, int side, int view, long reading) {
        long change = PatternTable.distance(reading) - (long) PatternTable.distance(reading(node, view));
        words[node + ESTIMATES] += change << (side * Integer.SIZE);
        words[node + READINGS + view] = reading;
    }

    int tile(int node, int cell) {
        return (int) (words[node + TILES + (cell >> 3)] >>> (cell << 3)) & 0xFF;
    }

    private void put(int node, int cell, int tile) {
        words[node + TILES + (cell >> 3)] ^= (long) (tile ^ tile(node, cell)) << (cell << 3);
    }

    /** A digit for each move. */
    String ways(int node) {
        char[] ways = new char[depth(node)];
        for (int step = 0; step < ways.length; step++) {
            long word = words[node + firstWays + step / WAYS_IN_A_WORD];
            ways[step] = (char) ('0' + ((word >>> (step % WAYS_IN_A_WORD * WAY_BITS)) & ((1 << WAY_BITS) - 1)));
        }
        return new String(ways);
    }
}
