package dev.benares.runner.kind;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.memory.PageSource;
import dev.benares.runner.database.FileErrors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.commons.logging.LogFactory;

/**
 * Memory that Java's limits do not bind: mappings of a temporary file. Cutting the file gives the memory back at once,
 * where dropping the mappings would wait for a collection.
 *
 * <p>On a disk the mapping is private, so the file is never written. A file on a tmpfs is itself memory, which a private
 * mapping would take twice, and an access past the tmpfs's size would crash. There the pages are written first, and shared.
 */
public final class MappedPages implements PageSource {
    private static final Path FOLDER = Stream.of(System.getProperty("java.io.tmpdir"), "/var/tmp")
            .map(Path::of)
            .filter(folder -> Files.isWritable(folder) && !isInMemory(folder))
            .findFirst()
            .orElse(Path.of(System.getProperty("java.io.tmpdir")));
    private static final boolean SHARED = isInMemory(FOLDER);

    private final FileChannel file;
    private long length;

    public MappedPages() {
        try {
            file = FileChannel.open(
                    Files.createTempFile(FOLDER, "benares", ".memory"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private static boolean isInMemory(Path folder) {
        try {
            return Files.getFileStore(folder).type().equals("tmpfs");
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public int shift() {
        return 18;
    }

    @Override
    public ByteBuffer take(int bytes) {
        try {
            long start = length;
            length += bytes;
            for (long at = start; SHARED && at < length; ) {
                at += file.write(ByteBuffer.allocate((int) Math.min(1 << 16, length - at)), at);
            }
            return file.map(
                    SHARED ? FileChannel.MapMode.READ_WRITE : FileChannel.MapMode.PRIVATE, start, length - start);
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private static OutOfRoomException refusal(IOException cause) {
        return new OutOfRoomException("Pausing: the system gives the search no more memory through " + FOLDER + " ("
                + FileErrors.reason(cause)
                + "). All that it has found is kept. Name a folder on a disk with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.");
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
