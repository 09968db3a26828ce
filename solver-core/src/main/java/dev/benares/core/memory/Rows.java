package dev.benares.core.memory;

import java.nio.ByteBuffer;

/** A table that only grows at its end, so that its new rows can be saved, and later be added to an empty one. */
public interface Rows {
    long size();

    int rowBytes();

    void save(long row, ByteBuffer out);

    /** Adds the row that {@link #save} wrote. */
    void load(ByteBuffer in);
}
