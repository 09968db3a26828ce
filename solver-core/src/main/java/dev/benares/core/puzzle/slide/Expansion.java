package dev.benares.core.puzzle.slide;
/**
 * Finds the children of several nodes at once. Nearly every look at a table waits for memory, and in a short loop without
 * branches dozens of them wait at the same time.
 */
final class Expansion {
    static final int MOST_NODES = 32;
    static final int MOST_MOVES = MOST_NODES * Box.WAYS;

    private static final int CELL_BITS = PatternTables.CELL_BITS;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final PatternTables patterns;
    private final int[] detours;
    private final int bound;
    /** For each cell, its ways out in order: a byte each, with one more than the way above the cell that it leads to. */
    private final long[] exits;
    /** Each is the number of its node, above the byte of its exit. */
    private final int[] moves = new int[MOST_MOVES];

    private final int[] views = new int[MOST_MOVES];
    /** First the cell of the blank, and then the place of the word. */
    private final int[] places = new int[MOST_MOVES];

    private final int[] spare = new int[MOST_MOVES];
    private final long[] words = new long[MOST_MOVES];
    private final long[] readings = new long[MOST_MOVES];
    private final long[] images = new long[MOST_MOVES];

    Expansion(Box box, PatternTables patterns, int bound) {
        this.patterns = patterns;
        this.detours = Detours.of(box);
        this.bound = bound;
        this.exits = new long[box.cells()];
        for (int exit = box.cells() * Box.WAYS - 1; exit >= 0; exit--) {
            int cell = exit / Box.WAYS;
            int next = box.neighbour(cell, exit % Box.WAYS);
            exits[cell] =
                    next < 0 ? exits[cell] : (exits[cell] << Byte.SIZE) | ((exit % Box.WAYS + 1L) << CELL_BITS) | next;
        }
    }

    /** Returns how many moves of these nodes stay within the bound. They are numbered in order. A goal has none. */
    int expand(SearchNode[] nodes) {
        int listed = 0;
        for (int number = 0; number < nodes.length; number++) {
            SearchNode node = nodes[number];
            for (long ways = node.isGoal() ? 0 : exits[node.blank]; ways != 0; ways >>>= Byte.SIZE) {
                moves[listed] = (number << Byte.SIZE) | ((int) ways & 0xFF);
                listed += ~detours[node.lately + wayOf((int) ways)] >>> 31;
            }
        }
        int kept = sift(nodes, listed, 0, readings);
        return patterns.mirrored ? sift(nodes, kept, 1, images) : kept;
    }

    /** Keeps the moves that pass the partition (0) or its mirror image (1). */
    private int sift(SearchNode[] nodes, int count, int side, long[] after) {
        aim(nodes, count, side, after);
        PatternTable[] tables = patterns.tables;
        for (int move = 0; move < count; move++) {
            places[move] = tables[views[move]].placeOf(after[move], places[move]);
        }
        for (int move = 0; move < count; move++) {
            words[move] = tables[views[move]].word(places[move]);
        }
        int kept = 0;
        for (int move = 0; move < count; move++) {
            long reading = PatternTable.settled(after[move], words[move]);
            moves[kept] = moves[move];
            readings[kept] = readings[move];
            after[kept] = reading;
            kept += ~(spare[move] - PatternTable.distance(reading)) >>> 31;
        }
        return kept;
    }

    private void aim(SearchNode[] nodes, int count, int side, long[] guesses) {
        int[] cells = patterns.cells;
        for (int move = 0; move < count; move++) {
            SearchNode node = nodes[nodeOf(move)];
            int cell = moves[move] & CELL_MASK;
            int view = patterns.viewOf[(side << CELL_BITS) + node.tile(cell)];
            long reading = node.state[SearchNode.TILE_WORDS + view];
            int from = cells[(view << CELL_BITS) + cell];
            PatternTable table = patterns.tables[view];
            long guess = table.guess(reading, from, cells[(view << CELL_BITS) + node.blank]);
            views[move] = view;
            guesses[move] = guess;
            places[move] = from;
            spare[move] =
                    bound - node.depth - 1 - (side == 0 ? node.estimate : node.image) + PatternTable.distance(reading);
        }
    }

    /** The number of the node that a move is of. */
    int nodeOf(int move) {
        return moves[move] >>> Byte.SIZE;
    }

    SearchNode child(SearchNode node, int move) {
        int cell = moves[move] & CELL_MASK;
        int tile = node.tile(cell);
        SearchNode child = node.child(wayOf(moves[move]), cell);
        child.lately = detours[node.lately + child.way];
        child.estimate += child.replaceReading(patterns.viewOf[tile], readings[move]);
        if (patterns.mirrored) {
            child.image += child.replaceReading(patterns.viewOf[(1 << CELL_BITS) + tile], images[move]);
        }
        return child;
    }

    private static int wayOf(int exit) {
        return ((exit & 0xFF) >>> CELL_BITS) - 1;
    }
}
