package dev.benares.core.search.breadth;

import static java.util.Objects.requireNonNull;

import dev.benares.core.memory.PageSource;
import java.nio.LongBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Blocks of words outside the heap. A page is taken only when one of its blocks is first written. */
final class Blocks {
    private static final int LARGEST_PAGE = 1 << 21;

    private final PageSource memory;
    private final int words;
    private final int shift;
    private final AtomicReferenceArray<@Nullable LongBuffer> pages;

    Blocks(PageSource memory, int blocks, int words) {
        this.memory = memory;
        this.words = words;
        this.shift = 31 - Integer.numberOfLeadingZeros(Math.max(1, Math.min(blocks / 16, LARGEST_PAGE / words)));
        this.pages = new AtomicReferenceArray<>((blocks >> shift) + 1);
    }

    /** The block must have been written. */
    void read(int block, int offset, long[] into, int at, int length) {
        requireNonNull(pages.get(block >> shift)).get(place(block) + offset, into, at, length);
    }

    void write(int block, long[] from) {
        LongBuffer page = pages.get(block >> shift);
        (page == null ? taken(block >> shift) : page).put(place(block), from, 0, words);
    }

    private int place(int block) {
        return (block & ((1 << shift) - 1)) * words;
    }

    private synchronized LongBuffer taken(int number) {
        LongBuffer page = pages.get(number);
        if (page == null) {
            page = memory.next(words << shift);
            pages.set(number, page);
        }
        return page;
    }
}
