package dev.benares.runner.kind.moves.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.core.memory.Rows;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.CacheFiles;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/**
 * The tables of a search, or of a proof's checker, on disk, as blocks of new rows, each under a checksum that also covers the search's key and the block's
 * place. Rows refer only to earlier ones, so any run of sound blocks from the first is a search that can go on.
 */
final class Journal implements AutoCloseable {
    /** Part of each checksum. Raise it whenever the tables' meaning changes. */
    private static final int FORMAT = 2;

    private static final int HEAD = 2 * Integer.BYTES;
    private static final int BLOCK = 1 << 20;

    /** Closing a channel would drop this process's lock on the file, so it never opens one twice. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel file;
    private final byte[] key;
    private final List<Rows> tables;
    private final long[] saved;
    private final ByteBuffer block = ByteBuffer.allocateDirect(BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private long end;
    private boolean unread = true;

    private Journal(Path path, FileChannel file, String key, List<Rows> tables) {
        this.path = path;
        this.file = file;
        this.key = (FORMAT + " " + key).getBytes(UTF_8);
        this.tables = tables;
        this.saved = tables.stream().mapToLong(Rows::size).toArray();
    }

    /**
     * One of a key's journals that no other search is using: the one that the run has claimed, else the longest, else a
     * new one. With {@code fresh} it is a new one.
     */
    static Journal open(Path folder, String key, List<Rows> tables, String owner, boolean fresh) throws IOException {
        Files.createDirectories(folder);
        String prefix = "search-" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + "-";
        Map<Path, Long> worth = CacheFiles.filesIn(folder).stream()
                .filter(file -> !fresh
                        && file.getName().startsWith(prefix)
                        && file.getName().endsWith(".journal"))
                .collect(Collectors.toMap(
                        File::toPath,
                        file -> Files.exists(CacheFiles.claimOn(file.toPath(), owner))
                                ? Long.MAX_VALUE
                                : file.length()));
        List<Path> known = worth.keySet().stream()
                .sorted(Comparator.comparing(worth::get, Comparator.reverseOrder()))
                .toList();
        for (int next = 0; true; next++) {
            Path path = next < known.size()
                    ? known.get(next)
                    : folder.resolve(prefix + UUID.randomUUID().toString().substring(0, 8) + ".journal");
            if (OPEN.add(path)) {
                FileChannel file = FileChannel.open(
                        path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
                Journal journal = new Journal(path, file, key, tables);
                if (file.tryLock() != null) {
                    CacheFiles.touch(path);
                    return journal;
                }
                journal.close();
            }
        }
    }

    /** For tables that nothing will need again. */
    void delete() throws IOException {
        Files.deleteIfExists(path);
    }

    Path claimOf(String owner) {
        return CacheFiles.claimOn(path, owner);
    }

    boolean hasUnread() {
        return unread && end > 0;
    }

    /** Adds the next block's rows to the tables. Returns false at the end, or at damage, where it cuts the rest off. */
    boolean readBlock() throws IOException {
        if (unread) {
            block.clear();
            file.read(block, end);
            int length = block.flip().remaining() < HEAD ? -1 : block.getInt(0);
            unread = length > HEAD && length <= block.limit() && block.getInt(Integer.BYTES) == checksum(length);
            if (unread) {
                addRows(block.position(HEAD).limit(length));
                end += length;
            } else {
                file.truncate(end);
            }
        }
        return unread;
    }

    private void addRows(ByteBuffer rows) {
        int number = rows.getInt();
        Rows table = tables.get(number);
        while (rows.hasRemaining()) {
            table.load(rows);
        }
        saved[number] = table.size();
    }

    /** False if rows were made while some of it was unread, which would then be given other numbers than they had. */
    boolean agreesWithTables() {
        return !unread || !hasNewRows();
    }

    /** Whether the tables have rows that it does not. */
    boolean hasNewRows() {
        return IntStream.range(0, saved.length)
                .anyMatch(number -> saved[number] < tables.get(number).size());
    }

    /** Appends the rows that are new. There are none until all of it has been read. */
    void save() throws IOException {
        for (int number = 0; number < tables.size() && !unread; number++) {
            Rows table = tables.get(number);
            while (saved[number] < table.size()) {
                if (requireNonNull(path.getParent()).toFile().getUsableSpace() < 2 * Location.RESERVE) {
                    throw new IOException("its disk is nearly full");
                }
                long next = saved[number];
                for (block.clear().position(HEAD).putInt(number);
                        next < table.size() && block.remaining() >= table.rowBytes();
                        next++) {
                    table.save(next, block);
                }
                int length = block.position();
                block.putInt(0, length).putInt(Integer.BYTES, checksum(length)).flip();
                while (block.hasRemaining()) {
                    file.write(block, end + block.position());
                }
                end += length;
                saved[number] = next;
            }
        }
    }

    private int checksum(int length) {
        CRC32C crc = new CRC32C();
        crc.update(key);
        crc.update(ByteBuffer.allocate(Long.BYTES).putLong(0, end));
        crc.update(block.slice(HEAD, length - HEAD));
        return (int) crc.getValue();
    }

    @Override
    public void close() throws IOException {
        file.close();
        OPEN.remove(path);
    }
}
