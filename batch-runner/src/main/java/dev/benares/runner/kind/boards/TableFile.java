package dev.benares.runner.kind.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.Checksum;
import dev.benares.core.puzzle.slide.patterns.TileGroup;
import dev.benares.runner.kind.CacheFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.apache.commons.logging.LogFactory;

/** One pattern table in the cache: its words, what they are, and a checksum. */
record TableFile(Path folder, TileGroup group) {
    /** Raise it whenever the tables' layout changes. */
    private static final int FORMAT = 2;

    private static final int BUFFER = 1 << 20;

    private byte[] key() {
        return (FORMAT + " " + group).getBytes(UTF_8);
    }

    private Path path() {
        return folder.resolve(group.box().shape() + "-" + group.tiles() + "-" + Checksum.of(key()) + ".table");
    }

    boolean exists() {
        return Files.isReadable(path());
    }

    /** Empty if it is absent or damaged. A file is only ever replaced whole, so the mapping stays as it was checked. */
    Optional<LongBuffer> map(int words) {
        int length = words * Long.BYTES + key().length;
        try (FileChannel file = FileChannel.open(path())) {
            if (file.size() != length + (long) Long.BYTES) {
                return Optional.empty();
            }
            CacheFiles.touch(path());
            ByteBuffer content = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            CRC32C crc = new CRC32C();
            crc.update(content.slice(0, length));
            boolean sound = content.getLong(length) == crc.getValue()
                    && content.slice(words * Long.BYTES, key().length).equals(ByteBuffer.wrap(key()));
            return sound ? Optional.of(content.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Without a cache, or room in it, the next process builds the table again. */
    void save(LongBuffer table) {
        try {
            CacheFiles.write(path(), (long) table.capacity() * Long.BYTES, out -> {
                ByteBuffer bytes = ByteBuffer.allocate(BUFFER).order(ByteOrder.LITTLE_ENDIAN);
                for (int at = 0; at < table.capacity(); at += BUFFER / Long.BYTES) {
                    int words = Math.min(BUFFER / Long.BYTES, table.capacity() - at);
                    bytes.asLongBuffer().put(0, table, at, words);
                    out.write(bytes.array(), 0, words * Long.BYTES);
                }
                out.write(key());
            });
        } catch (IOException e) {
            LogFactory.getLog(TableFile.class).info("Cannot keep " + path(), e);
        }
    }
}
