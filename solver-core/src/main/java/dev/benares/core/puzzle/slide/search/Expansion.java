package dev.benares.core.puzzle.slide.search;

import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.patterns.PatternTable;
import dev.benares.core.puzzle.slide.patterns.PatternTables;

/**
 * Finds the children of several nodes at once. Nearly every look at a table waits for memory, and in a short loop without
 * branches dozens of them wait at the same time.
 */
final class Expansion {
    static final int MOST_NODES = 64;

    private static final int CELL_BITS = PatternTables.CELL_BITS;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final PatternTables patterns;
    private final SearchNodes parents;
    /** As {@link Probes#limits}. */
    private final int[] limits;
    /** Each is its node, above the byte of its exit. */
    private int[] moves = {};

    private int[] views = {};
    /** First the number of the set of cells, then its entry, and then the place of the word. */
    private int[] places = {};

    private int[] spare = {};
    private long[] words = {};
    /** The readings after each move, by the side of the higher estimate and by the other. */
    private long[] higher = {};

    private long[] lower = {};

    /** It expands whatever {@code parents} holds at the time. */
    Expansion(PatternTables patterns, SearchNodes parents, int[] limits) {
        this.patterns = patterns;
        this.parents = parents;
        this.limits = limits;
    }

    /** Returns how many moves stay within the bound. They are numbered from the top node's first way on. A goal has none. */
    int expand() {
        int count = parents.size();
        if (moves.length < count * Box.WAYS) {
            makeRoom(2 * count * Box.WAYS);
        }
        int listed = 0;
        for (int number = count - 1; number >= 0; number--) {
            int node = parents.node(number);
            int lately = parents.lately(node);
            for (long ways = parents.isGoal(node) ? 0 : patterns.exits[parents.blank(node)];
                    ways != 0;
                    ways >>>= Byte.SIZE) {
                moves[listed] = (node << Byte.SIZE) | ((int) ways & 0xFF);
                listed += ~patterns.detours[lately + wayOfExit((int) ways)] >>> 31;
            }
        }
        int kept = sift(listed, 0, higher);
        return patterns.mirrored ? sift(kept, 1, lower) : kept;
    }

    private void makeRoom(int count) {
        moves = new int[count];
        views = new int[count];
        places = new int[count];
        spare = new int[count];
        words = new long[count];
        higher = new long[count];
        lower = new long[count];
    }

    /** Keeps the moves that pass one side. The higher estimate (pass 0) rules out more. */
    private int sift(int count, int pass, long[] after) {
        aim(count, pass, after);
        fetch(count, after);
        int kept = 0;
        for (int move = 0; move < count; move++) {
            long reading = PatternTable.settled(after[move], words[move]);
            moves[kept] = moves[move];
            higher[kept] = higher[move];
            after[kept] = reading;
            kept += ~(spare[move] - PatternTable.distance(reading)) >>> 31;
        }
        return kept;
    }

    private void aim(int count, int pass, long[] guesses) {
        int[] cells = patterns.cells;
        for (int move = 0; move < count; move++) {
            int node = nodeOf(move);
            int side = parents.higherSide(node) ^ pass;
            int cell = moves[move] & CELL_MASK;
            int view = patterns.viewOf[(side << CELL_BITS) + parents.tile(node, cell)];
            long reading = parents.reading(node, view);
            PatternTable table = patterns.tables[view];
            long guess = table.guess(
                    reading, cells[(view << CELL_BITS) + cell], cells[(view << CELL_BITS) + parents.blank(node)]);
            views[move] = view;
            guesses[move] = guess;
            places[move] = table.placements.numberOf((int) guess);
            spare[move] =
                    limits[parents.depth(node) + 1] - parents.estimate(node, side) + PatternTable.distance(reading);
        }
    }

    private void fetch(int count, long[] guesses) {
        PatternTable[] tables = patterns.tables;
        for (int move = 0; move < count; move++) {
            words[move] = tables[views[move]].placements.entry(places[move]);
        }
        for (int move = 0; move < count; move++) {
            PatternTable table = tables[views[move]];
            int blank = patterns.cells[(views[move] << CELL_BITS) + (moves[move] & CELL_MASK)];
            places[move] = table.place(guesses[move], table.placements.block(places[move], (int) words[move], blank));
        }
        for (int move = 0; move < count; move++) {
            words[move] = tables[views[move]].word(places[move]);
        }
    }

    int nodeOf(int move) {
        return moves[move] >>> Byte.SIZE;
    }

    int wayOf(int move) {
        return wayOfExit(moves[move]);
    }

    void pushChild(int move, SearchNodes onto) {
        int node = nodeOf(move);
        int cell = moves[move] & CELL_MASK;
        int tile = parents.tile(node, cell);
        int side = parents.higherSide(node);
        int child =
                onto.pushChild(parents, node, wayOf(move), cell, patterns.detours[parents.lately(node) + wayOf(move)]);
        onto.replaceReading(child, side, patterns.viewOf[(side << CELL_BITS) + tile], higher[move]);
        if (patterns.mirrored) {
            onto.replaceReading(child, side ^ 1, patterns.viewOf[((side ^ 1) << CELL_BITS) + tile], lower[move]);
        }
    }

    private static int wayOfExit(int exit) {
        return ((exit & 0xFF) >>> CELL_BITS) - 1;
    }
}
