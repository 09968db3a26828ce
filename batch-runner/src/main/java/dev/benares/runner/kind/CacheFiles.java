package dev.benares.runner.kind;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Location;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file of the cache whole or not at all, and ends it with the CRC-32C of its content, in eight bytes. */
public final class CacheFiles {
    private static final String PARTIAL = ".partial-";
    private static final int BUFFER = 1 << 20;

    private CacheFiles() {}

    /** {@code bytes} is about how many the content has. */
    public static void write(Path file, long bytes, IOConsumer<DataOutputStream> content) throws IOException {
        File folder = Files.createDirectories(requireNonNull(file.getParent())).toFile();
        removeAbandoned(folder);
        if (folder.getUsableSpace() < bytes + 2 * Location.RESERVE) {
            throw new IOException("its disk is nearly full");
        }
        File partial = new File(file + PARTIAL + ProcessHandle.current().pid());
        try {
            try (FileOutputStream raw = new FileOutputStream(partial)) {
                CRC32C crc = new CRC32C();
                DataOutputStream out =
                        new DataOutputStream(new BufferedOutputStream(new CheckedOutputStream(raw, crc), BUFFER));
                content.accept(out);
                out.flush();
                out.writeLong(crc.getValue());
                out.flush();
                raw.getFD().sync();
            }
            Files.move(partial.toPath(), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(partial);
        }
    }

    /** What killed processes were writing. */
    private static void removeAbandoned(File folder) {
        for (File file : requireNonNullElse(folder.listFiles(), new File[0])) {
            String[] parts = file.getName().split(Pattern.quote(PARTIAL), -1);
            if (parts.length == 2
                    && parts[1].matches("\\d{1,18}")
                    && ProcessHandle.of(Long.parseLong(parts[1])).isEmpty()) {
                FileUtils.deleteQuietly(file);
            }
        }
    }
}
