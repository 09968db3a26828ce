package dev.benares.core.proof;

import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Rows of longs that are only added to. */
final class Table implements Rows, AutoCloseable {
    private final PageSource memory;
    private final int width;
    private final int shift;
    private LongBuffer[] pages = new LongBuffer[1];
    private long size;

    Table(PageSource memory, int width) {
        this.memory = memory;
        this.width = width;
        this.shift = memory.shift();
    }

    @Override
    public long size() {
        return size;
    }

    long bytes() {
        return size * rowBytes();
    }

    long get(long row, int column) {
        return pages[(int) (row >>> shift)].get(((int) row & ((1 << shift) - 1)) * width + column);
    }

    void read(long row, long[] into) {
        LongBuffer page = pages[(int) (row >>> shift)];
        int offset = ((int) row & ((1 << shift) - 1)) * width;
        for (int column = 0; column < into.length; column++) {
            into[column] = page.get(offset + column);
        }
    }

    void set(long row, int column, long value) {
        pages[(int) (row >>> shift)].put(((int) row & ((1 << shift) - 1)) * width + column, value);
    }

    /** Adds so many rows of zeros. */
    Table extend(long rows) {
        for (int page = (int) ((size + (1 << shift) - 1) >>> shift); (long) page << shift < size + rows; page++) {
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            pages[page] = memory.next(width << shift);
        }
        size += rows;
        return this;
    }

    long add(long[] row) {
        extend(1);
        for (int column = 0; column < width; column++) {
            set(size - 1, column, row[column]);
        }
        return size - 1;
    }

    @Override
    public int rowBytes() {
        return Long.BYTES * width;
    }

    @Override
    public void save(long row, ByteBuffer out) {
        for (int column = 0; column < width; column++) {
            out.putLong(get(row, column));
        }
    }

    @Override
    public void load(ByteBuffer in) {
        extend(1);
        for (int column = 0; column < width; column++) {
            set(size - 1, column, in.getLong());
        }
    }

    @Override
    public void close() {
        pages = new LongBuffer[0];
        memory.free();
    }
}
