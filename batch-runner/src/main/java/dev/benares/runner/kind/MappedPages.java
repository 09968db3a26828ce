package dev.benares.runner.kind;

import dev.benares.core.search.Longs;
import dev.benares.core.search.OutOfRoomException;
import dev.benares.runner.database.FileErrors;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.logging.LogFactory;

/**
 * Memory that Java's limits do not bind: private mappings of an empty file, which is never written. Cutting the file gives
 * the memory back at once, where dropping the mappings would wait for a collection.
 */
public final class MappedPages implements Longs.Pages {
    private final FileChannel file;
    private long length;

    public MappedPages() {
        try {
            file = FileChannel.open(
                    Files.createTempFile("benares", ".memory"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    @Override
    public int shift() {
        return 18;
    }

    @Override
    public LongBuffer next(int longs) {
        try {
            length += (long) Long.BYTES * longs;
            return file.map(FileChannel.MapMode.PRIVATE, length - (long) Long.BYTES * longs, (long) Long.BYTES * longs)
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer();
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private static OutOfRoomException refusal(IOException cause) {
        return new OutOfRoomException("Pausing: the system gives the search no more memory (" + FileErrors.reason(cause)
                + "). All that it has found is kept.");
    }

    @Override
    public void free() {
        try (FileChannel closing = file) {
            closing.truncate(0);
        } catch (IOException e) {
            LogFactory.getLog(MappedPages.class).info("Memory is left for the collector to free", e);
        }
    }
}
