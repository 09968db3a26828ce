package dev.benares.runner.kind.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.Checksum;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.PatternTables;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoublePredicate;
import java.util.zip.CRC32C;

/** Pattern tables: kept in memory, cached in a folder under a checksum, and built when neither has them. */
public final class PatternTableCache {
    /** Part of each file's checksum. Raise it whenever the tables' layout changes. */
    private static final int FORMAT = 1;

    private static final int MOST_IN_MEMORY = 4;

    /** The tables of a smaller box are built faster than they are read. */
    private static final int SMALLEST_CACHED = 12;

    private final Path folder;
    private final Map<String, PatternTables> full = new ConcurrentHashMap<>();
    private final Map<String, PatternTables> quick = new ConcurrentHashMap<>();

    public PatternTableCache(Path folder) {
        this.folder = folder;
    }

    /** The best tables that take no waiting. */
    PatternTables atHand(Board goal) {
        PatternTables tables = full.get(key(goal));
        return tables != null
                ? tables
                : roomIn(quick)
                        .computeIfAbsent(key(goal), unused -> PatternTables.ofDistances(goal.box(), goal.blank()));
    }

    /** Empty if {@code progress}, which is told how far the building is, gave up. */
    synchronized Optional<PatternTables> full(Board goal, DoublePredicate progress) {
        Optional<PatternTables> tables =
                Optional.ofNullable(full.get(key(goal))).or(() -> load(goal));
        if (tables.isEmpty()) {
            tables = PatternTables.search(goal.box(), goal.blank(), progress);
            tables.filter(unused -> goal.box().cells() >= SMALLEST_CACHED).ifPresent(built -> save(goal, built));
        }
        tables.ifPresent(found -> roomIn(full).put(key(goal), found));
        return tables;
    }

    private static Map<String, PatternTables> roomIn(Map<String, PatternTables> tables) {
        if (tables.size() > MOST_IN_MEMORY) {
            tables.clear();
        }
        return tables;
    }

    private static String key(Board goal) {
        return FORMAT + " " + goal.box() + " " + goal.blank();
    }

    private Path fileOf(Board goal) {
        return folder.resolve(goal.box().shape() + "-" + Checksum.of(key(goal).getBytes(UTF_8)) + ".tables");
    }

    private static int checksum(Board goal, ByteBuffer content) {
        CRC32C crc = new CRC32C();
        crc.update(key(goal).getBytes(UTF_8));
        crc.update(content.duplicate());
        return (int) crc.getValue();
    }

    /** A file that is absent or damaged is simply built again. */
    private Optional<PatternTables> load(Board goal) {
        try {
            ByteBuffer content = ByteBuffer.wrap(Files.readAllBytes(fileOf(goal)));
            boolean sound = content.remaining() > Integer.BYTES && content.getInt() == checksum(goal, content);
            return sound ? PatternTables.of(goal.box(), goal.blank(), content) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void save(Board goal, PatternTables tables) {
        Path partial = Path.of(fileOf(goal) + "." + ProcessHandle.current().pid());
        try {
            Files.createDirectories(folder);
            try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(partial))) {
                out.writeInt(checksum(goal, tables.content()));
                Channels.newChannel(out).write(tables.content());
            }
            Files.move(partial, fileOf(goal), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Without a cache, the next process builds them again.
            partial.toFile().deleteOnExit();
        }
    }
}
