package dev.benares.runner.kind.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.Checksum;
import dev.benares.core.puzzle.slide.TileGroup;
import dev.benares.runner.database.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;

/** One pattern table in the cache: its words, and then a checksum of them and of what they are. */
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
        int length = words * Long.BYTES;
        try (FileChannel file = FileChannel.open(path())) {
            if (file.size() != length + (long) Long.BYTES) {
                return Optional.empty();
            }
            ByteBuffer content =
                    file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).order(ByteOrder.LITTLE_ENDIAN);
            CRC32C crc = new CRC32C();
            crc.update(key());
            crc.update(content.slice(0, length));
            return content.getLong(length) == crc.getValue() ? Optional.of(content.asLongBuffer()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Without a cache, or room in it, the next process builds the table again. */
    void save(LongBuffer table) {
        Path partial = Path.of(path() + "." + ProcessHandle.current().pid());
        try {
            Files.createDirectories(folder);
            if (folder.toFile().getUsableSpace() < (long) table.capacity() * Long.BYTES + 2 * Location.RESERVE) {
                return;
            }
            CRC32C crc = new CRC32C();
            crc.update(key());
            try (OutputStream out = new CheckedOutputStream(Files.newOutputStream(partial), crc)) {
                ByteBuffer bytes = ByteBuffer.allocate(BUFFER).order(ByteOrder.LITTLE_ENDIAN);
                for (int at = 0; at < table.capacity(); at += BUFFER / Long.BYTES) {
                    int words = Math.min(BUFFER / Long.BYTES, table.capacity() - at);
                    bytes.asLongBuffer().put(0, table, at, words);
                    out.write(bytes.array(), 0, words * Long.BYTES);
                }
                out.write(bytes.putLong(0, crc.getValue()).array(), 0, Long.BYTES);
            }
            Files.move(partial, path(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            FileUtils.deleteQuietly(partial.toFile());
        }
    }
}
