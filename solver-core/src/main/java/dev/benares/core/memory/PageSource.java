package dev.benares.core.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** Gives the pages of one array, each filled with zeros. */
public interface PageSource {
    /** A page has 2 to this power of rows. */
    int shift();

    ByteBuffer take(int bytes);

    default LongBuffer next(int longs) {
        return take(Long.BYTES * longs).order(ByteOrder.nativeOrder()).asLongBuffer();
    }

    /** Gives the pages back. They are not used again. */
    default void free() {}

    /** Small pages, within the limit that Java sets for buffers. */
    static PageSource inMemory() {
        return new PageSource() {
            @Override
            public int shift() {
                return 10;
            }

            @Override
            public ByteBuffer take(int bytes) {
                return ByteBuffer.allocateDirect(bytes);
            }
        };
    }
}
