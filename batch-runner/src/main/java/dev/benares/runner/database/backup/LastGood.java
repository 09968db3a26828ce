package dev.benares.runner.database.backup;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.database.file.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The last two sound copies of a file, kept beside it as backups. */
public final class LastGood {
    /** Copying may take one part in this many of the working time. */
    private static final int WORK_PER_COPY = 50;

    /** A file that is smaller, or a copy that takes less, is made whenever there is cause. */
    private static final long SMALL = 4 << 20;

    private static final Duration MOMENT = Duration.ofSeconds(1);

    /** About 25 MB a second: the guess until a copy has been timed. */
    private static final long NANOS_PER_BYTE = 40;

    private final DatabaseFile file;

    public LastGood(DatabaseFile file) {
        this.file = file;
    }

    private Path copy(int age) {
        return Path.of(file + ".good-" + age + ".zip");
    }

    /** The newest first. */
    public List<Path> copies() {
        return Stream.of(copy(1), copy(2)).filter(Files::exists).toList();
    }

    static Instant timeOf(Path copy) {
        return Instant.ofEpochMilli(copy.toFile().lastModified());
    }

    /** When the newest copy was made. */
    public Instant time() {
        return timeOf(copy(1));
    }

    /** Whether a copy is worth its cost after so much work since the last one. */
    public boolean isWorthIt(Duration work) {
        Duration cost = cost();
        return file.size() < SMALL
                || cost.compareTo(MOMENT) < 0
                || cost.multipliedBy(WORK_PER_COPY).compareTo(work) < 0;
    }

    /** Each copy's comment says how long it took, for how large a file. */
    private Duration cost() {
        try (ZipFile last = new ZipFile(copy(1).toFile())) {
            String[] figures = String.valueOf(last.getComment()).split(" ", -1);
            return Duration.ofNanos(Long.parseLong(figures[0])
                    + NANOS_PER_BYTE * Math.max(0, file.size() - Long.parseLong(figures[figures.length - 1])));
        } catch (IOException | NumberFormatException e) {
            return Duration.ofNanos(NANOS_PER_BYTE * file.size());
        }
    }

    /**
     * Copies the database, and lets the copy in only once it has passed.
     *
     * @param check throws if the database that it is given is damaged
     */
    public void keep(FileDatabase database, Consumer<Database> check) throws IOException {
        long size = file.size();
        if (file.freeSpace() < 2 * size + Location.RESERVE) {
            throw new IOException("its disk has too little room.");
        }
        long start = System.nanoTime();
        try (Scratch scratch = Scratch.beside(file.path())) {
            Path packed =
                    Backups.checkedArchive(database, scratch, check, () -> (System.nanoTime() - start) + " " + size);
            Disk.imitate(file.path(), packed);
            // The turn keeps two processes from moving the copies at once.
            database.turns().withFileClosed(() -> rotateIn(packed));
        }
    }

    private void rotateIn(Path packed) throws IOException {
        if (Files.exists(copy(1))) {
            Disk.publish(copy(1), copy(2));
        }
        Disk.publish(packed, copy(1));
    }

    /** Before a new database takes the name of one that is gone, whose copies its own would soon push out. */
    public void keepOfRemoved(Consumer<String> notices) throws IOException {
        if (!copies().isEmpty()) {
            Path kept = Path.of(file + ".removed.zip");
            try (Scratch scratch = Scratch.beside(file.path())) {
                Path newest = copies().get(0);
                Disk.imitate(newest, Files.copy(newest, scratch.resolve("archive")));
                Disk.publish(scratch.resolve("archive"), kept);
            }
            notices.accept(
                    file + " is gone, so a new database is made. If that is an accident, 'benares restore --last-good'"
                            + " brings the old one back; after more work here, 'benares restore " + kept + "' does.");
        }
    }
}
