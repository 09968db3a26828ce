package dev.benares.core.memory;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Small pages that are used again once they are freed. Java gives a dropped buffer's memory back only after a collection, and forces a
 * full one whenever such buffers reach its limit. Any thread may use the pool.
 */
public final class PagePool {
    private static final int SHIFT = 9;

    /** What a page takes on the heap: its buffer, a view of that, and its cleaner. */
    private static final int OVERHEAD = 256;

    private static final byte[] ZEROS = new byte[1 << 12];

    private final long mostSpare;
    private final Map<Integer, Deque<ByteBuffer>> spare = new HashMap<>();
    private long spareBytes;

    /** It keeps up to {@code mostSpare} bytes of freed pages. */
    public PagePool(long mostSpare) {
        this.mostSpare = mostSpare;
    }

    /** Counts the pages that one user holds. Belongs to one thread at a time. */
    public final class Account implements Supplier<PageSource> {
        private long bytes;

        public long bytes() {
            return bytes;
        }

        @Override
        public PageSource get() {
            List<ByteBuffer> pages = new ArrayList<>();
            return new PageSource() {
                @Override
                public int shift() {
                    return SHIFT;
                }

                @Override
                public ByteBuffer take(int length) {
                    ByteBuffer page = blank(length);
                    pages.add(page);
                    bytes += length + OVERHEAD;
                    return page;
                }

                @Override
                public void free() {
                    for (ByteBuffer page : pages) {
                        bytes -= page.capacity() + OVERHEAD;
                        giveBack(page);
                    }
                    pages.clear();
                }
            };
        }
    }

    public Account account() {
        return new Account();
    }

    private ByteBuffer blank(int length) {
        ByteBuffer page;
        synchronized (this) {
            page = sparesOf(length).poll();
            spareBytes -= page == null ? 0 : length;
        }
        if (page == null) {
            return ByteBuffer.allocateDirect(length);
        }
        for (int at = 0; at < length; at += ZEROS.length) {
            page.put(at, ZEROS, 0, Math.min(ZEROS.length, length - at));
        }
        return page;
    }

    private synchronized void giveBack(ByteBuffer page) {
        if (spareBytes + page.capacity() > mostSpare) {
            // Pages of a size that nothing asks for any more would otherwise fill the pool for good.
            clear();
        }
        sparesOf(page.capacity()).push(page);
        spareBytes += page.capacity();
    }

    private Deque<ByteBuffer> sparesOf(int length) {
        return spare.computeIfAbsent(length, unused -> new ArrayDeque<>());
    }

    /** Leaves the spare pages to the collector. */
    public synchronized void clear() {
        spare.clear();
        spareBytes = 0;
    }
}
