package dev.benares.runner.database.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * What is known of a database's file outside it: which file it is, and how long it was when last on the disk. H2 opens
 * a file that was cut short at an older state, so nothing inside can tell. The mark may lag behind the file, and is
 * never ahead of it.
 */
public record FileMark(long length, String identity) {
    /** Always written whole and in place, within one sector. */
    private static final int BYTES = 128;

    static Path beside(Path database) {
        return Path.of(database + ".mark");
    }

    /** Empty if Benares has left none. */
    public static Optional<FileMark> of(Path database) {
        try {
            String[] parts =
                    Files.readString(beside(database), US_ASCII).strip().split(" ", 2);
            return Optional.of(
                    parts.length == 2 && parts[0].matches("\\d{1,18}")
                            ? new FileMark(Long.parseLong(parts[0]), parts[1])
                            : new FileMark(0, ""));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Call it before the file shrinks or gives way to another. */
    public void lower(Path database) throws IOException {
        write(database, true);
    }

    /** Call it once that much is on the disk. */
    public void raise(Path database) throws IOException {
        write(database, false);
    }

    private void write(Path database, boolean durably) throws IOException {
        Path path = beside(database);
        boolean fresh = !Files.exists(path);
        try (FileChannel mark = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            mark.write(US_ASCII.encode(String.format("%-" + (BYTES - 1) + "s\n", length + " " + identity)), 0);
            if (durably) {
                mark.force(false);
            }
        }
        if (fresh) {
            Disk.imitate(database, path);
        }
    }
}
