package dev.benares.runner.kind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Location;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.store.Store;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.logging.LogFactory;

/**
 * The cache folder: pattern tables, the journals of searches, and the positions of censuses. An unfinished run needs
 * its positions, and the journal that it has left a claim beside.
 */
public final class CacheFiles {
    public static final String POSITIONS = ".positions";
    public static final String CLAIM = ".claim";

    /** A run that has not been worked on for so long may be of a database that is gone. */
    private static final Duration ABANDONED = Duration.ofDays(90);

    private static final int BUFFER = 1 << 20;

    private CacheFiles() {}

    /** Stands for one run of one database in a file's name. */
    public static String ownerOf(Store store, long run) {
        return UUID.nameUUIDFromBytes(store.database().location().toString().getBytes(UTF_8)) + "-" + run;
    }

    public static Path claimOn(Path file, String owner) {
        return Path.of(file + "-" + owner + CLAIM);
    }

    /** Removes the positions and the claims of some runs. */
    public static void release(SearchRoom room, Set<String> owners) {
        Pattern owned = Pattern.compile("(?:census|.*\\.journal)-(.*)\\.(?:positions|claim)");
        filesIn(room.folder()).stream()
                .filter(file ->
                        owned.matcher(file.getName()).results().anyMatch(name -> owners.contains(name.group(1))))
                .forEach(FileUtils::deleteQuietly);
    }

    /** Brings the cache within its limit, the least recently used files first. What an unfinished run needs is spared. */
    public static void prune(SearchRoom room) {
        Scratch.sweep(room.folder(), ".*");
        List<File> files = filesIn(room.folder());
        long longAgo = System.currentTimeMillis() - ABANDONED.toMillis();
        List<File> contents = files.stream()
                .filter(file -> file.getName().matches(".*\\.(table|journal|positions)"))
                .toList();
        Map<File, Long> used = contents.stream().collect(Collectors.toMap(file -> file, File::lastModified));
        long excess = contents.stream().mapToLong(File::length).sum() - room.cacheBytes();
        for (File file :
                contents.stream().sorted(Comparator.comparing(used::get)).toList()) {
            List<File> claims = files.stream()
                    .filter(other -> other.getName().startsWith(file.getName() + "-"))
                    .toList();
            boolean needed = (file.getName().endsWith(POSITIONS) || !claims.isEmpty()) && file.lastModified() > longAgo;
            if (excess > 0 && !needed) {
                excess -= file.length();
                FileUtils.deleteQuietly(file);
                claims.forEach(FileUtils::deleteQuietly);
            }
        }
    }

    public static List<File> filesIn(Path folder) {
        return List.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]));
    }

    /** Notes that a file has been used, where that is allowed. */
    public static void touch(Path file) {
        if (!file.toFile().setLastModified(System.currentTimeMillis())) {
            LogFactory.getLog(CacheFiles.class).info("Cannot touch " + file);
        }
    }

    /**
     * Writes a file whole or not at all, and ends it with the CRC-32C of its content, in eight bytes.
     *
     * @param bytes about how many the content has
     */
    public static void write(Path file, long bytes, IOConsumer<DataOutputStream> content) throws IOException {
        File folder = Files.createDirectories(requireNonNull(file.getParent())).toFile();

        if (folder.getUsableSpace() < bytes + 2 * Location.RESERVE) {
            throw new IOException("its disk is nearly full");
        }
        Disk.write(file, draft -> {
            CRC32C crc = new CRC32C();
            try (DataOutputStream out = new DataOutputStream(
                    new BufferedOutputStream(new CheckedOutputStream(Files.newOutputStream(draft), crc), BUFFER))) {
                content.accept(out);
                out.flush();
                out.writeLong(crc.getValue());
            }
        });
    }
}
