package dev.benares.runner.database.backup;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.Scratch;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A backup is a zip archive of the database file. The archive's checksum is how a damaged one is told. */
public final class Backups {
    private static final String ENTRY = "benares.mv.db";
    private static final DateTimeFormatter DATED = DateTimeFormatter.ofPattern(
                    "'benares-'uuuu-MM-dd'T'HHmmss.SSS'Z.zip'")
            .withZone(ZoneOffset.UTC);
    private static final Pattern DATED_NAME = Pattern.compile("benares-\\d{4}-\\d\\d-\\d\\dT\\d{6}\\.\\d{3}Z\\.zip");

    private Backups() {}

    /** The turn is held only for a plain copy, so a running solve hardly notices. */
    public static void write(Database database, Path archive) {
        write(database, archive, archive, copy -> {});
    }

    /**
     * Writes a dated backup into a folder, and once it has passed the check, removes the oldest beyond {@code keep}.
     *
     * @param check throws if the database that it is given is damaged
     */
    public static Path writeDated(Database database, Path folder, int keep, Instant now, Consumer<Database> check) {
        Path archive = folder.resolve(DATED.format(now));
        try {
            Disk.createFolderOf(archive);
            write(database, archive, folder.resolve("benares"), check);
            List<Path> others;
            try (Stream<Path> files = Files.list(folder)) {
                others = files.filter(file -> DATED_NAME
                                        .matcher(file.getFileName().toString())
                                        .matches()
                                && !file.equals(archive))
                        .sorted(Comparator.reverseOrder())
                        .toList();
            }
            for (Path old : others.stream().skip(keep - 1L).toList()) {
                Files.delete(old);
            }
            return archive;
        } catch (IOException e) {
            throw FileErrors.cannotWrite(folder, e);
        }
    }

    private static void write(Database database, Path archive, Path scratchName, Consumer<Database> check) {
        try (Scratch scratch = Scratch.beside(scratchName)) {
            Path packed = checkedArchive(database, scratch, check, () -> "");
            Disk.imitate(archive, packed);
            if (database.isPrivate()) {
                Disk.keepToOwner(packed);
            }
            Disk.publish(packed, archive);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(archive, e);
        }
    }

    /** Makes an archive in a scratch folder. */
    static Path checkedArchive(Database database, Scratch scratch, Consumer<Database> check, Supplier<String> comment)
            throws IOException {
        database.copyTo(scratch.draft().path());
        try (Database copy = Database.open(scratch.draft(), Access.READ, notice -> {})) {
            check.accept(copy);
        }
        Path packed = scratch.resolve("archive");
        try (ZipOutputStream zip =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(packed), 1 << 16))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(ENTRY));
            Files.copy(scratch.draft().path(), zip);
            zip.setComment(comment.get());
        }
        return packed;
    }

    /** A plain copy, for an SQL client. */
    public static void snapshot(Database database, DatabaseFile target) {
        try {
            Disk.createFolderOf(target.path());
            try (Scratch scratch = Scratch.beside(target.path())) {
                database.copyTo(scratch.draft().path());
                if (database.isPrivate()) {
                    Disk.keepToOwner(scratch.draft().path());
                }
                target.adopt(scratch.draft().path());
            }
        } catch (IOException e) {
            throw target.cannotWrite(e);
        }
    }

    static BadInputException cannotUnpack(Path archive, IOException cause) {
        return new BadInputException(
                "Cannot unpack " + archive + ": " + FileErrors.reason(cause) + ". Nothing was changed.", cause);
    }

    static void unpack(Path archive, Path file) {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(archive)))) {
            ZipEntry entry = zip.getNextEntry();
            if (entry == null
                    || !entry.getName().equals(ENTRY)
                    || Files.copy(zip, file, StandardCopyOption.REPLACE_EXISTING) == 0) {
                throw new BadInputException(
                        archive
                                + " is not a backup. Give a file that 'benares backup' wrote; a database or a snapshot is opened with --db.");
            }
        } catch (ZipException | EOFException e) {
            throw new BadInputException(
                    "The backup " + archive + " is damaged or cut short. Nothing was changed; use another.", e);
        } catch (IOException e) {
            throw cannotUnpack(archive, e);
        }
    }
}
