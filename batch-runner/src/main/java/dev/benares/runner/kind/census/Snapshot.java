package dev.benares.runner.kind.census;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.memory.PageSource;
import dev.benares.core.runs.Run;
import dev.benares.core.search.breadth.BreadthFirstSearch;
import dev.benares.core.search.breadth.Census;
import dev.benares.core.search.breadth.StateSpace;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.store.Store;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The positions of an unfinished census, in a file of the cache under a checksum. The database has the counts; without this
 * file a census finds its positions again.
 */
final class Snapshot {
    /** Raise it whenever a state space's numbering changes. */
    private static final int FORMAT = 1;

    private static final int END = Integer.MIN_VALUE;
    private static final int BUFFER = 1 << 20;

    private final Path file;
    private final String key;

    Snapshot(Path folder, Store store, Run run) {
        this.file = folder.resolve("census-" + CacheFiles.ownerOf(store, run.id()) + CacheFiles.POSITIONS);
        this.key = keyOf(run.plan().puzzle());
    }

    /** A file with another key is passed over, so a change to this text costs every paused census its positions. */
    static String keyOf(PuzzleSpec spec) {
        return FORMAT + " PuzzleSpec[family=" + spec.family() + ", size=" + spec.size() + ", rule=" + spec.rule()
                + ", pegs=" + spec.pegs() + ", start=" + spec.start() + ", goal=" + spec.goal() + ", box=" + spec.box()
                + ", arcs=" + spec.arcs() + "]";
    }

    /** A full block is only its number, inverted. */
    void save(Census census, StateSpace space) {
        try {
            CacheFiles.write(file, census.search().bytesBegun(), out -> write(census, space, out));
        } catch (IOException | UncheckedIOException e) {
            throw new OutOfRoomException("Pausing: the census cannot keep its positions in " + file + ": "
                    + FileErrors.reason(e) + ". Make room, or set XDG_CACHE_HOME to another disk, then resume.");
        }
    }

    private void write(Census census, StateSpace space, DataOutputStream out) throws IOException {
        out.writeUTF(key);
        out.writeInt(census.transfer());
        out.writeInt(census.search().cursor());
        out.writeInt(census.levels().size());
        for (long level : census.levels()) {
            out.writeLong(level);
        }
        long[] full = fullBlock(space);
        ByteBuffer bytes = ByteBuffer.allocate(full.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        census.search()
                .forEach((block, words) -> Uncheck.run(() -> {
                    boolean isFull = Arrays.equals(words, full);
                    out.writeInt(isFull ? ~block : block);
                    if (!isFull) {
                        bytes.asLongBuffer().put(words);
                        out.write(bytes.array());
                    }
                }));
        out.writeInt(END);
    }

    private static long[] fullBlock(StateSpace space) {
        return LongStream.generate(space::fullWord).limit(space.blockWords()).toArray();
    }

    /** Empty if it is absent, damaged or of another puzzle. */
    Optional<Census> load(StateSpace space, PageSource memory) {
        CRC32C crc = new CRC32C();
        try (DataInputStream in = new DataInputStream(
                new CheckedInputStream(new BufferedInputStream(new FileInputStream(file.toFile()), BUFFER), crc))) {
            if (!in.readUTF().equals(key)) {
                return Optional.empty();
            }
            int transfer = in.readInt();
            int cursor = in.readInt();
            List<Long> levels = new ArrayList<>();
            for (int left = Math.min(in.readInt(), 1 << 24); left > 0; left--) {
                levels.add(in.readLong());
            }
            BreadthFirstSearch search = new BreadthFirstSearch(space, memory, levels.size() - 1, cursor);
            long[] full = fullBlock(space);
            long[] words = new long[full.length];
            ByteBuffer bytes = ByteBuffer.allocate(full.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int block = in.readInt(); block != END; block = in.readInt()) {
                if (Math.max(block, ~block) >= 2 * space.blocks()) {
                    return Optional.empty();
                } else if (block >= 0) {
                    in.readFully(bytes.array());
                    bytes.asLongBuffer().get(words);
                }
                search.put(Math.max(block, ~block), block < 0 ? full : words);
            }
            return crc.getValue() == in.readLong()
                    ? Optional.of(new Census(space, search, levels, transfer))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void delete() {
        FileUtils.deleteQuietly(file.toFile());
    }
}
