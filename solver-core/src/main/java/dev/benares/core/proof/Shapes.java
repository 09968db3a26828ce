package dev.benares.core.proof;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.Position;
import java.util.function.Supplier;

/**
 * Functions on the positions of one gate, up to a constant: a decision diagram whose least value is 0. The first branch is on the peg
 * of the largest disk. Equal shapes have equal numbers, and shape 0 is 0 everywhere.
 */
final class Shapes implements AutoCloseable {
    private static final int RECENT_BITS = 21;

    /** A row is an amount for each branch, a shape for each, two to a long, and the greatest value. */
    final Table rows;

    private final Supplier<PageSource> memory;
    private final Amounts amounts;
    private final int branches;
    private final int greatest;
    private final long[][] drafts;

    /** Open addressing: the upper half of a row's hash, and its number. It has the first {@link #indexed} rows. */
    private Table index;

    private int indexBits = 10;
    private long indexed = 1;

    /** Some minima that were taken lately: the two shapes, the gap between them, and the result. */
    private long[] recent = new long[3 << 10];

    Shapes(Supplier<PageSource> memory, Amounts amounts, int branches) {
        this.memory = memory;
        this.amounts = amounts;
        this.branches = branches;
        this.greatest = branches + (branches + 1) / 2;
        this.rows = new Table(memory.get(), greatest + 1).extend(1);
        this.index = new Table(memory.get(), 1).extend(1L << indexBits);
        this.drafts = new long[Position.MAX_PIECES + 2][greatest + 1];
    }

    long bytes() {
        return rows.bytes() + index.bytes() + heapBytes();
    }

    long heapBytes() {
        return (long) Long.BYTES * recent.length;
    }

    /** The shape whose branches are these amounts plus these shapes. The least amount is 0. */
    long of(long[] offsets, long[] shapes) {
        long[] draft = drafts[0];
        for (int branch = 0; branch < branches; branch++) {
            put(draft, branch, offsets[branch], shapes[branch]);
        }
        return intern(draft);
    }

    private void put(long[] draft, int branch, long offset, long shape) {
        long own = offset == Amounts.INFINITY ? 0 : shape;
        draft[branch] = offset;
        draft[branches + branch / 2] = branch % 2 == 0 ? own : draft[branches + branch / 2] | (own << Integer.SIZE);
    }

    private static long half(long pair, int branch) {
        return (pair >>> (branch % 2 * Integer.SIZE)) & 0xFFFFFFFFL;
    }

    /** The shape of the minimum of {@code offset + shape} and {@code otherOffset + other}. */
    long minimum(long offset, long shape, long otherOffset, long other) {
        if (recent.length < 3 * Math.min(rows.size(), 1 << RECENT_BITS)) {
            recent = new long[2 * recent.length];
        }
        return minimum(offset, shape, otherOffset, other, 1);
    }

    private long minimum(long offset, long shape, long otherOffset, long other, int depth) {
        if (shape == other || otherOffset == Amounts.INFINITY || offset == Amounts.INFINITY) {
            return offset == Amounts.INFINITY ? other : shape;
        }
        return amounts.atMost(offset, otherOffset)
                ? under(shape, other, amounts.minus(otherOffset, offset), depth)
                : under(other, shape, amounts.minus(offset, otherOffset), depth);
    }

    private long under(long low, long high, long gap, int depth) {
        if (amounts.atMost(rows.get(low, greatest), gap)) {
            return low;
        }
        long pair = (low << Integer.SIZE) | high;
        int at = 3 * (int) ((Math.max(low, high) + (scramble(scramble(pair) + gap) >>> 60)) & (recent.length / 3 - 1));
        if (recent[at] != pair || recent[at + 1] != gap) {
            long[] draft = drafts[depth];
            boolean unchanged = true;
            for (int branch = 0; branch < branches; branch++) {
                long offset = rows.get(low, branch);
                long otherOffset = amounts.plus(gap, rows.get(high, branch));
                long shape = half(rows.get(low, branches + branch / 2), branch);
                long lesser = minimum(
                        offset, shape, otherOffset, half(rows.get(high, branches + branch / 2), branch), depth + 1);
                put(draft, branch, amounts.least(offset, otherOffset), lesser);
                unchanged &= draft[branch] == offset && lesser == shape;
            }
            long result = unchanged ? low : intern(draft);
            recent[at] = pair;
            recent[at + 1] = gap;
            recent[at + 2] = result;
        }
        return recent[at + 2];
    }

    private long intern(long[] draft) {
        while (indexed < rows.size()) {
            long hash = 0;
            for (int column = 0; column < greatest; column++) {
                hash = scramble(hash + rows.get(indexed, column));
            }
            enter((hash & 0xFFFFFFFF00000000L) | indexed++);
        }
        long hash = 0;
        boolean flat = true;
        for (int column = 0; column < greatest; column++) {
            hash = scramble(hash + draft[column]);
            flat &= draft[column] == 0;
        }
        for (long slot = hash >>> (Long.SIZE - indexBits);
                !flat && index.get(slot, 0) != 0;
                slot = (slot + 1) & (index.size() - 1)) {
            long entry = index.get(slot, 0);
            if ((entry ^ hash) >>> Integer.SIZE == 0 && has(half(entry, 0), draft)) {
                return half(entry, 0);
            }
        }
        return flat ? 0 : add(draft);
    }

    private boolean has(long shape, long[] draft) {
        int column = 0;
        while (column < greatest && rows.get(shape, column) == draft[column]) {
            column++;
        }
        return column == greatest;
    }

    private long add(long[] draft) {
        if (rows.size() >= 3L << 30) {
            throw new OutOfRoomException("The proof has more shapes than its checker can number.", true);
        }
        draft[greatest] = 0;
        for (int branch = 0; branch < branches; branch++) {
            long top = amounts.plus(draft[branch], rows.get(half(draft[branches + branch / 2], branch), greatest));
            draft[greatest] = amounts.atMost(top, draft[greatest]) ? draft[greatest] : top;
        }
        return rows.add(draft);
    }

    private void enter(long entry) {
        if (4 * indexed > 3 * index.size()) {
            try (Table old = index) {
                index = new Table(memory.get(), 1).extend(1L << ++indexBits);
                for (long slot = 0; slot < old.size(); slot++) {
                    place(old.get(slot, 0));
                }
            }
        }
        place(entry);
    }

    private void place(long entry) {
        long slot = entry >>> (Long.SIZE - indexBits);
        while (entry != 0 && index.get(slot, 0) != 0) {
            slot = (slot + 1) & (index.size() - 1);
        }
        if (entry != 0) {
            index.set(slot, 0, entry);
        }
    }

    static long scramble(long value) {
        long mixed = (value ^ (value >>> 32)) * 0xD6E8FEB86659FD93L;
        return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    }

    @Override
    public void close() {
        rows.close();
        index.close();
    }
}
