package dev.benares.core.puzzle.slide;

import org.jspecify.annotations.Nullable;

/** A position that a search has reached within its bound, and the way there. */
final class SearchNode {
    /** The words of {@link #state} that hold the tiles, a byte for each cell. The readings follow. */
    static final int TILE_WORDS = 4;

    final @Nullable SearchNode parent;
    final long[] state;
    final int depth;
    int way;
    int blank;
    /** The state of {@link Detours}. */
    int lately;

    int estimate;
    /** The estimate by the mirror image. */
    int image;
    /** Nodes that were expanded ahead of their turn, and come just before this one. */
    long before;

    private SearchNode(@Nullable SearchNode parent, long[] state) {
        this.parent = parent;
        this.state = state;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    static SearchNode root(BoardTask task, PatternTables patterns) {
        int[] tiles = task.board().homesIn(task.goal());
        long[] readings = patterns.read(tiles, task.board().blank());
        SearchNode root = new SearchNode(null, new long[TILE_WORDS + readings.length]);
        root.blank = task.board().blank();
        root.lately = Detours.START;
        for (int cell = 0; cell < tiles.length; cell++) {
            root.put(cell, tiles[cell]);
        }
        for (int view = 0; view < readings.length; view++) {
            root.state[TILE_WORDS + view] = readings[view];
            root.estimate += view < patterns.firstMirrored ? PatternTable.distance(readings[view]) : 0;
            root.image += view < patterns.firstMirrored ? 0 : PatternTable.distance(readings[view]);
        }
        return root;
    }

    /** With the tile of that cell slid, and the readings and estimates still this one's. */
    SearchNode child(int by, int cell) {
        SearchNode child = new SearchNode(this, state.clone());
        child.put(blank, tile(cell));
        child.way = by;
        child.blank = cell;
        child.estimate = estimate;
        child.image = image;
        return child;
    }

    /** Returns what that adds to the distance. */
    int replaceReading(int view, long reading) {
        int change = PatternTable.distance(reading) - PatternTable.distance(state[TILE_WORDS + view]);
        state[TILE_WORDS + view] = reading;
        return change;
    }

    int tile(int cell) {
        return (int) (state[cell >> 3] >>> (cell << 3)) & 0xFF;
    }

    private void put(int cell, int tile) {
        state[cell >> 3] ^= (long) (tile ^ tile(cell)) << (cell << 3);
    }

    boolean isGoal() {
        return estimate == 0;
    }

    /** A digit for each move. */
    String ways() {
        char[] ways = new char[depth];
        for (SearchNode node = this; node.parent != null; node = node.parent) {
            ways[node.depth - 1] = (char) ('0' + node.way);
        }
        return new String(ways);
    }
}
