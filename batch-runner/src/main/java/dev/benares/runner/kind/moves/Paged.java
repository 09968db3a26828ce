package dev.benares.runner.kind.moves;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Goes through rows a page at a time; each page is asked for by the last row of the one before. */
final class Paged<T> implements Iterator<T> {
    private final int pageSize;
    private final Pages<T> pages;
    private List<T> page;
    private int index;

    /** Fetches pages. */
    @FunctionalInterface
    interface Pages<T> {
        List<T> after(@Nullable T last);
    }

    Paged(int pageSize, Pages<T> pages) {
        this.pageSize = pageSize;
        this.pages = pages;
        this.page = pages.after(null);
    }

    @Override
    public boolean hasNext() {
        if (index == pageSize) {
            page = pages.after(page.get(index - 1));
            index = 0;
        }
        return index < page.size();
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return page.get(index++);
    }
}
