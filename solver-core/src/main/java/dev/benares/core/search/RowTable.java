package dev.benares.core.search;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Rows of ints, each found by its first few. They are numbered from 0, as unsigned ints, as they are added, and never change. */
public final class RowTable implements Rows, AutoCloseable {
    public static final int NONE = -1;

    private static final long MOST_ROWS = (1L << Integer.SIZE) - 2;
    private static final int NEAR = 2;

    private final Supplier<PageSource> memory;
    private final int width;
    private final int keyWidth;
    private final Ints rows;
    private final ToIntFunction<int[]> anchor;
    private final int[] loading;

    /**
     * The first rows of each anchor, as their numbers plus 1. A search works on nodes that were made close together, so these are
     * in the processor's caches where a hash table's slots would not be. Only the other rows go into {@link #slots}.
     */
    private final Ints near;

    private long anchors;
    private long placed;

    /** A slot holds a row's hash, and its number plus 1. Growing then reads no row. */
    private Ints slots;

    private int slotBits = 10;
    private long size;

    /** {@code anchor} gives a number that is close for keys that are used together, such as that of their newest node; or {@link #NONE} for a row that is never looked up. */
    public RowTable(Supplier<PageSource> memory, int width, int keyWidth, ToIntFunction<int[]> anchor) {
        this.memory = memory;
        this.width = width;
        this.keyWidth = keyWidth;
        this.anchor = anchor;
        this.loading = new int[width];
        this.rows = new Ints(memory.get(), width);
        this.near = new Ints(memory.get(), NEAR);
        this.slots = new Ints(memory.get(), 2);
    }

    @Override
    public long size() {
        return size;
    }

    public int width() {
        return width;
    }

    public long bytes() {
        return Integer.BYTES * (size * width + anchors * NEAR + (2L << slotBits));
    }

    public int get(int row, int column) {
        return rows.get(row, column);
    }

    public void read(int row, int[] into) {
        rows.read(row, into);
    }

    /** The number of the row that begins so, or {@link #NONE}. */
    public int find(int[] key) {
        int at = anchor.applyAsInt(key);
        if (Integer.toUnsignedLong(at) >= anchors) {
            return NONE;
        }
        for (int i = 0; i < NEAR; i++) {
            int entry = near.get(at, i);
            if (entry == 0 || begins(entry - 1, key)) {
                return entry - 1;
            }
        }
        int hash = hash(key);
        for (int slot = home(hash); placed > 0; slot = after(slot)) {
            int entry = slots.get(slot, 1);
            if (entry == 0 || (slots.get(slot, 0) == hash && begins(entry - 1, key))) {
                return entry - 1;
            }
        }
        return NONE;
    }

    /** Adds a row that is not there yet. */
    public int add(int[] row) {
        if (size == MOST_ROWS) {
            throw new OutOfRoomException("The search has more than 2^32 nodes, and cannot number them.", true);
        }
        int number = (int) size;
        rows.ensure(size + 1).write(number, row);
        int at = anchor.applyAsInt(row);
        size++;
        if (at == NONE) {
            return number;
        }
        anchors = Math.max(anchors, Integer.toUnsignedLong(at) + 1);
        near.ensure(anchors);
        for (int i = 0; i < NEAR; i++) {
            if (near.get(at, i) == 0) {
                near.set(at, i, number + 1);
                return number;
            }
        }
        slots.ensure(1L << slotBits);
        place(hash(row), number + 1);
        if (++placed > (7L << slotBits) / 8 && slotBits < Integer.SIZE) {
            grow();
        }
        return number;
    }

    private void place(int hash, int entry) {
        int slot = home(hash);
        while (slots.get(slot, 1) != 0) {
            slot = after(slot);
        }
        slots.set(slot, 0, hash);
        slots.set(slot, 1, entry);
    }

    private int after(int slot) {
        return (slot + 1) & (-1 >>> (Integer.SIZE - slotBits));
    }

    private void grow() {
        Ints larger = new Ints(memory.get(), 2).ensure(2L << slotBits);
        try (Ints old = slots) {
            slots = larger;
            long oldSlots = 1L << slotBits++;
            for (long i = 0; i < oldSlots; i++) {
                if (old.get((int) i, 1) != 0) {
                    place(old.get((int) i, 0), old.get((int) i, 1));
                }
            }
        }
    }

    private int home(int hash) {
        return hash >>> (Integer.SIZE - slotBits);
    }

    private boolean begins(int row, int[] key) {
        IntBuffer page = rows.page(row);
        int offset = rows.offset(row);
        for (int column = 0; column < keyWidth; column++) {
            if (page.get(offset + column) != key[column]) {
                return false;
            }
        }
        return true;
    }

    private int hash(int[] key) {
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
    public int rowBytes() {
        return Integer.BYTES * width;
    }

    @Override
    public void save(long row, ByteBuffer out) {
        for (int column = 0; column < width; column++) {
            out.putInt(get((int) row, column));
        }
    }

    @Override
    public void load(ByteBuffer in) {
        for (int column = 0; column < width; column++) {
            loading[column] = in.getInt();
        }
        add(loading);
    }

    @Override
    public void close() {
        rows.close();
        near.close();
        slots.close();
    }
}
