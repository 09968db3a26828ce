package dev.benares.runner.database.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.SingleFileStore;

/**
 * The header of an H2 file, which names a recent commit. After a crash H2 follows the commits from that one on. If one
 * of them has been overwritten meanwhile, it settles for any older state that is whole, however old.
 */
record StoreHeader(Map<String, String> fields) {
    private static final int BLOCK = 4096;

    /** One of H2's chunks. */
    record Commit(long id, long block, long version) {
        static Commit of(ByteBuffer chunk, long position) {
            Map<String, String> fields = firstLine(chunk);
            return new Commit(
                    DataUtils.readHexLong(fields, "chunk", 0),
                    position / BLOCK,
                    DataUtils.readHexLong(fields, "version", 0));
        }
    }

    /** Shows the commit that H2 opens a file at. */
    private static final class Probe extends SingleFileStore {
        Probe() {
            super(new HashMap<>());
        }

        Optional<Commit> last() {
            return Optional.<Chunk<?>>ofNullable(lastChunk)
                    .map(chunk -> new Commit(chunk.id, chunk.block, chunk.version));
        }
    }

    /** Throws {@link MVStoreException} if it is none. */
    static StoreHeader of(FileChannel file) throws IOException {
        ByteBuffer block = ByteBuffer.allocate(BLOCK);
        file.read(block, 0);
        return new StoreHeader(firstLine(block.flip()));
    }

    private static Map<String, String> firstLine(ByteBuffer bytes) {
        String text = StandardCharsets.ISO_8859_1
                .decode(bytes.slice(bytes.position(), Math.min(BLOCK, bytes.remaining())))
                .toString();
        return DataUtils.parseMap(text.lines().findFirst().orElse("").strip());
    }

    /** Empty if the file is new, locked or beyond opening. This process must not have it open. */
    static Optional<Commit> lastCommitOf(Path file) {
        Probe probe = new Probe();
        try {
            probe.open(file.toString(), true, null);
            try (MVStore unused = new MVStore.Builder().adoptFileStore(probe).open()) {
                return probe.last();
            }
        } catch (MVStoreException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    long version() {
        return DataUtils.readHexLong(fields, "version", 0);
    }

    /** Only the header of a file that was closed is sure to name its last commit. */
    boolean isOfClosedFile() {
        return fields.containsKey("clean");
    }

    /** The two blocks of the header of an open file that names this commit. */
    ByteBuffer naming(Commit commit) {
        HashMap<String, String> changed = new HashMap<>(fields);
        changed.keySet().removeAll(List.of("clean", "fletcher"));
        changed.putAll(Map.of(
                "chunk",
                Long.toHexString(commit.id()),
                "block",
                Long.toHexString(commit.block()),
                "version",
                Long.toHexString(commit.version())));
        StringBuilder text = DataUtils.appendMap(new StringBuilder(), changed);
        byte[] summed = text.toString().getBytes(StandardCharsets.ISO_8859_1);
        DataUtils.appendMap(text, "fletcher", DataUtils.getFletcher32(summed, 0, summed.length));
        byte[] line = text.append('\n').toString().getBytes(StandardCharsets.ISO_8859_1);
        return ByteBuffer.allocate(2 * BLOCK).put(0, line).put(BLOCK, line);
    }
}
