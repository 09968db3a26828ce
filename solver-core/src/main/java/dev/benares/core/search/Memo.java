package dev.benares.core.search;

import dev.benares.core.memory.PageSource;
import java.nio.IntBuffer;
import java.util.function.Supplier;

/** The results of recent operations on two nodes and a number. A new one takes the place of an old, so it is only a cache. */
final class Memo implements AutoCloseable {
    /** An operation is remembered near its newer node, within so many bits. */
    private static final int SPREAD_BITS = 3;

    /** It has at least one entry for so many nodes. */
    private static final int NODES_AN_ENTRY = 8;

    /** A small one has an entry for each node. */
    private static final int ALWAYS_BITS = 18;

    private final Supplier<PageSource> memory;
    private final Costs costs;
    private final int[] entry;
    private Ints entries;
    private int bits = 10;

    Memo(Supplier<PageSource> memory, Costs costs) {
        this.memory = memory;
        this.costs = costs;
        this.entry = new int[3 + costs.width()];
        this.entries = new Ints(memory.get(), entry.length).ensure(1L << bits);
    }

    long bytes() {
        return ((long) Integer.BYTES * entry.length) << bits;
    }

    int slotOf(int one, int other, long number) {
        long hash = RowTable.mix((((long) one << Integer.SIZE) + other) * 0x2545F4914F6CDD1DL + number);
        return (Diagrams.newer(one, other) + (int) (hash >>> (Long.SIZE - SPREAD_BITS)))
                & (-1 >>> (Integer.SIZE - bits));
    }

    /** {@link RowTable#NONE} if it is not remembered. {@code one} is never the node 0, which marks an empty entry. */
    int find(int slot, int one, int other, long number) {
        IntBuffer page = entries.page(slot);
        int at = entries.offset(slot);
        boolean same = page.get(at) == one
                && page.get(at + 1) == other
                && page.get(at + 3) == (int) number
                && (entry.length == 4 || page.get(at + 4) == (int) (number >>> Integer.SIZE));
        return same ? page.get(at + 2) : RowTable.NONE;
    }

    int remember(int slot, int one, int other, long number, int result) {
        entry[0] = one;
        entry[1] = other;
        entry[2] = result;
        costs.write(number, entry, 3);
        entries.write(slot, entry);
        return result;
    }

    /** Grows with the nodes, and keeps what it has. Call it between operations, since slots change. */
    void fit(long nodes) {
        while (nodes > (bits < ALWAYS_BITS ? 1L : NODES_AN_ENTRY) << bits) {
            Ints larger = new Ints(memory.get(), entry.length).ensure(2L << bits);
            try (Ints old = entries) {
                entries = larger;
                for (long slot = 0, end = 1L << bits++; slot < end; slot++) {
                    old.read((int) slot, entry);
                    if (entry[0] != 0) {
                        entries.write(slotOf(entry[0], entry[1], costs.read(entry, 3)), entry);
                    }
                }
            }
        }
    }

    @Override
    public void close() {
        entries.close();
    }
}
