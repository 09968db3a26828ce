package dev.benares.core.search;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Rows of longs, in pages outside the heap. It grows at its end, and begins as zeros. */
public final class Longs implements AutoCloseable {
    private final Pages source;
    private final int width;
    private final int shift;
    private final int mask;
    private LongBuffer[] pages = {};

    /** Gives the pages of one array. */
    public interface Pages {
        /** A page has 2 to this power of rows. */
        int shift();

        LongBuffer next(int longs);

        /** Gives the pages back. They are not used again. */
        default void free() {}
    }

    Longs(Pages source, int width) {
        this.source = source;
        this.width = width;
        this.shift = source.shift();
        this.mask = (1 << shift) - 1;
    }

    /** Small pages, within the limit that Java sets for buffers. */
    public static Pages inMemory() {
        return new Pages() {
            @Override
            public int shift() {
                return 11;
            }

            @Override
            public LongBuffer next(int longs) {
                return ByteBuffer.allocateDirect(Long.BYTES * longs)
                        .order(ByteOrder.nativeOrder())
                        .asLongBuffer();
            }
        };
    }

    Longs ensure(long rows) {
        while ((long) pages.length << shift < rows) {
            LongBuffer page = source.next(width << shift);
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = page;
        }
        return this;
    }

    LongBuffer page(long row) {
        return pages[(int) (row >>> shift)];
    }

    /** Where a row begins in its page. */
    int offset(long row) {
        return ((int) row & mask) * width;
    }

    long get(long row, int column) {
        return page(row).get(offset(row) + column);
    }

    void set(long row, int column, long value) {
        page(row).put(offset(row) + column, value);
    }

    @Override
    public void close() {
        pages = new LongBuffer[0];
        source.free();
    }
}
