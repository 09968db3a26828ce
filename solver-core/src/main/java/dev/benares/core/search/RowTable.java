package dev.benares.core.search;

import java.nio.LongBuffer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Rows of longs, numbered from 0 as they are added and never changed, each found by its first few longs. */
public final class RowTable implements AutoCloseable {
    private static final int NEAR = 4;
    private static final long FIRST_SLOTS = 1 << 10;

    private final Supplier<Longs.Pages> memory;
    private final int width;
    private final int keyWidth;
    private final Longs rows;
    private final ToIntFunction<long[]> anchor;

    /**
     * The first few rows of each anchor. A search works on nodes that were made close together, so these are in the
     * processor's caches where a hash table's slots would not be. Only the other rows go into {@link #slots}.
     */
    private final Longs near;

    private int anchors;
    private int placed;

    /** A slot holds the upper half of a row's hash, and its number plus 1. Growing then reads no row. */
    private Longs slots;

    private int slotBits = Long.numberOfTrailingZeros(FIRST_SLOTS);
    private int size;

    /** {@code anchor} gives the number of a key's newest node. */
    public RowTable(Supplier<Longs.Pages> memory, int width, int keyWidth, ToIntFunction<long[]> anchor) {
        this.memory = memory;
        this.width = width;
        this.keyWidth = keyWidth;
        this.anchor = anchor;
        this.rows = new Longs(memory.get(), width);
        this.near = new Longs(memory.get(), NEAR);
        this.slots = new Longs(memory.get(), 1).ensure(FIRST_SLOTS);
    }

    public int size() {
        return size;
    }

    public int width() {
        return width;
    }

    public long bytes() {
        return Long.BYTES * ((long) size * width + (long) anchors * NEAR + (1L << slotBits));
    }

    public long get(int row, int column) {
        return rows.get(row, column);
    }

    public void read(int row, long[] into) {
        LongBuffer page = rows.page(row);
        int offset = rows.offset(row);
        for (int column = 0; column < into.length; column++) {
            into[column] = page.get(offset + column);
        }
    }

    /** The number of the row that begins so, or -1. */
    public int find(long[] key) {
        int hash = hash(key);
        int at = anchor.applyAsInt(key);
        if (at >= anchors) {
            return -1;
        }
        for (int i = 0; i < NEAR; i++) {
            long entry = near.get(at, i);
            if (entry == 0 || matches(entry, hash, key)) {
                return (int) entry - 1;
            }
        }
        for (long slot = home(hash); true; slot = after(slot)) {
            long entry = slots.get(slot, 0);
            if (entry == 0 || matches(entry, hash, key)) {
                return (int) entry - 1;
            }
        }
    }

    private boolean matches(long entry, int hash, long[] key) {
        return (int) (entry >>> Integer.SIZE) == hash && begins((int) entry - 1, key);
    }

    /** Adds a row that is not there yet. */
    public int add(long[] row) {
        if (size == Integer.MAX_VALUE - 1) {
            throw new OutOfRoomException("The search has more nodes than it can number.");
        }
        LongBuffer page = rows.ensure(size + 1L).page(size);
        int offset = rows.offset(size);
        for (int column = 0; column < width; column++) {
            page.put(offset + column, row[column]);
        }
        int at = anchor.applyAsInt(row);
        anchors = Math.max(anchors, at + 1);
        near.ensure(anchors);
        long entry = ((long) hash(row) << Integer.SIZE) | ++size;
        for (int i = 0; i < NEAR; i++) {
            if (near.get(at, i) == 0) {
                near.set(at, i, entry);
                return size - 1;
            }
        }
        place(entry);
        if (++placed > (3L << slotBits) / 4) {
            grow();
        }
        return size - 1;
    }

    private void place(long entry) {
        long slot = home((int) (entry >>> Integer.SIZE));
        while (slots.get(slot, 0) != 0) {
            slot = after(slot);
        }
        slots.set(slot, 0, entry);
    }

    private long after(long slot) {
        return (slot + 1) & ((1L << slotBits) - 1);
    }

    private void grow() {
        Longs larger = new Longs(memory.get(), 1).ensure(2L << slotBits);
        try (Longs old = slots) {
            slots = larger;
            long oldSlots = 1L << slotBits++;
            for (long i = 0; i < oldSlots; i++) {
                if (old.get(i, 0) != 0) {
                    place(old.get(i, 0));
                }
            }
        }
    }

    private long home(int hash) {
        return Integer.toUnsignedLong(hash) >>> (Integer.SIZE - slotBits);
    }

    private boolean begins(int row, long[] key) {
        LongBuffer page = rows.page(row);
        int offset = rows.offset(row);
        for (int column = 0; column < keyWidth; column++) {
            if (page.get(offset + column) != key[column]) {
                return false;
            }
        }
        return true;
    }

    private int hash(long[] key) {
        long hash = 0;
        for (int column = 0; column < keyWidth; column++) {
            hash = (hash + key[column]) * 0x2545F4914F6CDD1DL;
        }
        return (int) (mix(hash) >>> Integer.SIZE);
    }

    static long mix(long value) {
        long mixed = (value ^ (value >>> 31)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    }

    @Override
    public void close() {
        rows.close();
        near.close();
        slots.close();
    }
}
