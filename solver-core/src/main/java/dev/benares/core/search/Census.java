package dev.benares.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The search itself. A move leads at most one depth back, so the last two depths, and what has been found of the next,
 * are all that it needs to go on after an interruption.
 */
public final class Census {
    private static final int PIECE_POSITIONS = 1 << 19;

    private final StateSpace space;
    private final long start;
    private final long[] seen;
    private final long[] found = new long[PIECE_POSITIONS];
    private final long[] neighbours = new long[StateSpace.MOST_NEIGHBOURS];
    private final List<PackedPositions> unsaved = new ArrayList<>();
    private final List<Long> newLevels = new ArrayList<>();
    private List<PackedPositions> current = new ArrayList<>();
    private List<PackedPositions> next = new ArrayList<>();
    private int foundCount;
    private int depth;
    private int expanded;
    private int transfer;

    /**
     * Where a search stands: so many pieces of this depth have been expanded.
     *
     * @param transfer the depth at which the start was found, or -1
     */
    public record Cursor(int depth, int expanded, int transfer) {
        /** Before the goal itself is counted. */
        public static final Cursor START = new Cursor(-1, 0, -1);
    }

    /** What has come since the last step: the sizes of the depths that were finished, and the pieces to keep. */
    public record Step(Cursor cursor, List<Long> levels, List<PackedPositions> pieces, boolean finished) {}

    /** {@code saved} are the pieces of the cursor's depth and its two neighbours, in order. */
    public Census(CensusPlan plan, Cursor cursor, Iterable<PackedPositions> saved) {
        space = plan.space().get();
        start = space.start();
        seen = new long[plan.numbers().shiftRight(6).intValueExact() + 1];
        depth = cursor.depth();
        expanded = cursor.expanded();
        transfer = cursor.transfer();
        for (PackedPositions piece : saved) {
            piece.forEach(position -> seen[(int) (position >>> 6)] |= 1L << position);
            if (piece.depth() >= depth) {
                (piece.depth() == depth ? current : next).add(piece);
            }
        }
        if (depth < 0) {
            visit(space.goal());
        }
    }

    /** Works, for one piece at least, until {@code enough} turns true or every position is found. */
    public Step goOn(BooleanSupplier enough) {
        boolean finished = false;
        do {
            if (expanded < current.size()) {
                current.get(expanded++).forEach(this::expand);
            } else {
                finished = !deepen();
            }
        } while (!finished && !enough.getAsBoolean());
        closePiece();
        Step step =
                new Step(new Cursor(depth, expanded, transfer), List.copyOf(newLevels), List.copyOf(unsaved), finished);
        newLevels.clear();
        unsaved.clear();
        return step;
    }

    private boolean deepen() {
        closePiece();
        if (next.isEmpty()) {
            return false;
        }
        current = next;
        next = new ArrayList<>();
        expanded = 0;
        depth++;
        newLevels.add(current.stream().mapToLong(PackedPositions::size).sum());
        unsaved.removeIf(piece -> piece.depth() < depth - 1);
        return true;
    }

    private void expand(long position) {
        int count = space.neighbours(position, neighbours);
        for (int i = 0; i < count; i++) {
            visit(neighbours[i]);
        }
    }

    private void visit(long position) {
        int word = (int) (position >>> 6);
        if ((seen[word] & (1L << position)) == 0) {
            seen[word] |= 1L << position;
            transfer = position == start ? depth + 1 : transfer;
            found[foundCount++] = position;
            if (foundCount == found.length) {
                closePiece();
            }
        }
    }

    private void closePiece() {
        if (foundCount > 0) {
            PackedPositions piece = PackedPositions.of(depth + 1, next.size(), found, foundCount);
            next.add(piece);
            unsaved.add(piece);
            foundCount = 0;
        }
    }
}
