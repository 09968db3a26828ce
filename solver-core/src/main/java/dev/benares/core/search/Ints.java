package dev.benares.core.search;

import dev.benares.core.memory.PageSource;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Rows of ints, in pages outside the heap. It grows at its end, and begins as zeros. A row's number is read as unsigned. */
final class Ints implements AutoCloseable {
    private final PageSource source;
    private final int width;
    private final int shift;
    private final int mask;
    private IntBuffer[] pages = new IntBuffer[1];
    private int taken;

    Ints(PageSource source, int width) {
        this.source = source;
        this.width = width;
        this.shift = source.shift();
        this.mask = (1 << shift) - 1;
    }

    Ints ensure(long rows) {
        while ((long) taken << shift < rows) {
            pages = taken < pages.length ? pages : Arrays.copyOf(pages, 2 * taken);
            pages[taken] = source.take((Integer.BYTES * width) << shift)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
            taken++;
        }
        return this;
    }

    IntBuffer page(int row) {
        return pages[row >>> shift];
    }

    /** Where a row begins in its page. */
    int offset(int row) {
        return (row & mask) * width;
    }

    int get(int row, int column) {
        return page(row).get(offset(row) + column);
    }

    void set(int row, int column, int value) {
        page(row).put(offset(row) + column, value);
    }

    void read(int row, int[] into) {
        IntBuffer page = page(row);
        int offset = offset(row);
        for (int column = 0; column < into.length; column++) {
            into[column] = page.get(offset + column);
        }
    }

    void write(int row, int[] from) {
        IntBuffer page = page(row);
        int offset = offset(row);
        for (int column = 0; column < width; column++) {
            page.put(offset + column, from[column]);
        }
    }

    @Override
    public void close() {
        pages = new IntBuffer[0];
        source.free();
    }
}
