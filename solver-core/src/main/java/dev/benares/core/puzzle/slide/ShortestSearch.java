package dev.benares.core.puzzle.slide;

import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * IDA* for a solvable board of up to 16 cells. It tries ways in their fixed order, so it finds the same shortest
 * solution whatever the tables, and a search stopped with some tables can go on with others.
 */
public final class ShortestSearch {
    private static final int NODES_BETWEEN_LOOKS = (1 << 15) - 1;

    private final byte[] table;
    private final int[] groupOf;
    private final int[] shiftOf;
    private final Box box;
    private final BoardTask task;
    /** For each cell, its ways out in order: a byte each, never zero, with the way above the cell that it leads to. */
    private final long[] exits;

    /** Each cell's image in the main diagonal, where the mirrored board gives a second bound; else the cell itself. */
    private final int[] mirror;

    private final int[] index = new int[2 * PatternTables.GROUPS];
    private int[] tiles = {};
    private byte[] path = {};
    private byte[] resumeAt = {};
    private int bound;
    private long nodes;
    private int length;
    private boolean stopped;
    private BooleanSupplier mustStop = () -> false;

    /**
     * How far a search has come: no solution is shorter than {@code bound}, and none of that length comes before
     * {@code ways}.
     *
     * @param ways a digit for each move; when {@code solved}, the solution
     */
    public record State(int bound, String ways, long nodes, boolean solved) {
        public static final State START = new State(0, "", 0, false);

        public byte[] moves() {
            byte[] moves = new byte[ways.length()];
            IntStream.range(0, moves.length).forEach(i -> moves[i] = (byte) (ways.charAt(i) - '0'));
            return moves;
        }
    }

    public ShortestSearch(BoardTask task, PatternTables tables) {
        this.task = task;
        this.box = tables.box();
        this.table = tables.moves;
        this.groupOf = tables.groupOf;
        this.shiftOf = tables.shiftOf;
        System.arraycopy(tables.offsets, 0, index, 0, PatternTables.GROUPS);
        System.arraycopy(tables.offsets, 0, index, PatternTables.GROUPS, PatternTables.GROUPS);

        this.exits = IntStream.range(0, box.cells()).mapToLong(this::exitsOf).toArray();
        Shape shape = box.shape();
        int blank = task.goal().blank();
        boolean symmetric = shape.layers() == 1
                && shape.rows() == shape.columns()
                && box.walls().isEmpty()
                && shape.coordinate(blank, 0) == shape.coordinate(blank, 1);
        this.mirror = IntStream.range(0, box.cells())
                .map(cell -> symmetric ? shape.coordinate(cell, 1) * shape.columns() + shape.coordinate(cell, 0) : cell)
                .toArray();
    }

    /** The positions that this search has expanded. */
    public long nodes() {
        return nodes;
    }

    /** Searches until it has the solution or {@code stop} turns true. A search is used once. */
    public State goOn(State from, BooleanSupplier stop) {
        mustStop = stop;
        tiles = task.board().homesIn(task.goal());
        int blank = task.board().blank();
        for (int cell = 0; cell < tiles.length; cell++) {
            if (cell != blank) {
                index[groupOf[tiles[cell]]] += cell << shiftOf[tiles[cell]];
                index[PatternTables.GROUPS + groupOf[mirror[tiles[cell]]]] +=
                        mirror[cell] << shiftOf[mirror[tiles[cell]]];
            }
        }
        int estimate = table[index[0]] + table[index[1]] + table[index[2]];
        int mirrored = table[index[3]] + table[index[4]] + table[index[5]];
        bound = Math.max(from.bound(), estimate);
        // Every solution has the parity of the blank's way home, so the bound goes up in twos.
        bound += (bound + box.shape().distance(blank, task.goal().blank())) % 2;
        resumeAt = bound == from.bound() ? from.moves() : new byte[0];
        path = new byte[bound + 1];
        while (!descend(blank, -1, 0, estimate, mirrored)) {
            bound += 2;
            path = new byte[bound + 1];
        }
        String ways = IntStream.range(0, length)
                .mapToObj(i -> Integer.toString(path[i]))
                .collect(Collectors.joining());
        return new State(bound, ways, from.nodes() + nodes, !stopped);
    }

    /** Returns true when the search is over, solved or stopped, with {@code length} moves in the path. */
    private boolean descend(int blank, int cameFrom, int depth, int estimate, int mirrored) {
        if (estimate == 0 || ((++nodes & NODES_BETWEEN_LOOKS) == 0 && mustStop.getAsBoolean())) {
            stopped = estimate != 0;
            length = depth;
            return true;
        }
        int left = bound - depth - 1;
        for (long ways = depth < resumeAt.length ? exitsFromResume(blank, depth) : exits[blank];
                ways != 0;
                ways >>>= Byte.SIZE) {
            int cell = (int) ways & 0xF;
            int tile = tiles[cell];
            int group = groupOf[tile];
            int before = index[group];
            int after = before + ((blank - cell) << shiftOf[tile]);
            if (cell != cameFrom && estimate - table[before] + table[after] <= left) {
                int image = mirror[tile];
                int imageGroup = PatternTables.GROUPS + groupOf[image];
                int imageBefore = index[imageGroup];
                int imageAfter = imageBefore + ((mirror[blank] - mirror[cell]) << shiftOf[image]);
                int nextMirrored = mirrored - table[imageBefore] + table[imageAfter];
                if (nextMirrored <= left) {
                    tiles[blank] = tile;
                    index[group] = after;
                    index[imageGroup] = imageAfter;
                    path[depth] = (byte) (((int) ways >>> 4) & 7);
                    if (descend(cell, blank, depth + 1, estimate - table[before] + table[after], nextMirrored)) {
                        return true;
                    }
                    tiles[cell] = tile;
                    index[group] = before;
                    index[imageGroup] = imageBefore;
                }
            }
            if (resumeAt.length > 0) {
                // Only the first branch on the way down was begun before.
                resumeAt = new byte[0];
            }
        }
        return false;
    }

    private long exitsFromResume(int blank, int depth) {
        long ways = exits[blank];
        while (ways != 0 && (((int) ways >>> 4) & 7) < resumeAt[depth]) {
            ways >>>= Byte.SIZE;
        }
        return ways;
    }

    private long exitsOf(int cell) {
        long ways = 0;
        for (int way = Box.WAYS - 1; way >= 0; way--) {
            int next = box.neighbour(cell, way);
            ways = next < 0 ? ways : (ways << Byte.SIZE) | 0x80 | ((long) way << 4) | next;
        }
        return ways;
    }
}
