package dev.benares.database;

import dev.benares.moves.BadInputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A backup is a zip archive of the database file. The archive's checksum is how a damaged one is told. */
public final class Backups {
    private static final String ENTRY = "benares.mv.db";

    private Backups() {}

    /** The turn is held only for a plain copy, so a running solve hardly notices. */
    public static void write(Database database, Path archive) {
        Path partial = Path.of(archive + ".partial");
        Path copy = Path.of(archive + ".partial.mv.db");
        try {
            database.copyTo(DatabaseFile.unchecked(copy));
            try (FileOutputStream file = new FileOutputStream(partial.toFile());
                    ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(file))) {
                zip.setLevel(Deflater.BEST_SPEED);
                zip.putNextEntry(new ZipEntry(ENTRY));
                Files.copy(copy, zip);
                zip.finish();
                zip.flush();
                file.getFD().sync();
            }
            Files.move(partial, archive, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot write " + archive + ": " + FileErrors.reason(e) + ". Choose a path that you may write to.",
                    e);
        } finally {
            discard(partial);
            discard(copy);
        }
    }

    /**
     * Unpacks a backup, opens it to make sure of it and to upgrade it, and only then puts it in the database's place.
     * A file is not opened, so one that is beyond opening can be replaced.
     */
    public static void restore(Path archive, Location target, Consumer<String> notices) {
        if (target instanceof DatabaseFile file) {
            replaceFile(archive, file, notices);
            return;
        }
        try (Database server = Database.open(target, notices)) {
            DatabaseFile draft = DatabaseFile.unchecked(Files.createTempFile("benares", ".mv.db"));
            discard(draft.path());
            discard(draft.lockFile());
            unpack(archive, draft.path());
            try (Database backup = Database.open(draft, notices)) {
                backup.atomically(() -> server.atomically(() -> {
                    if (server
                            .jdbc()
                            .query("SELECT id FROM run WHERE status <> 'completed'", (row, number) -> row.getLong(1))
                            .stream()
                            .anyMatch(run -> server.isHeld(Holdable.RUN, run))) {
                        throw busy(target);
                    }
                    TableCopy.replaceAll(backup, server);
                }));
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot unpack " + archive + ": " + FileErrors.reason(e) + ". Nothing was changed.", e);
        }
    }

    private static BusyException busy(Location target) {
        return new BusyException("Another process is working on " + target + ". Stop it, then restore.");
    }

    private static void replaceFile(Path archive, DatabaseFile target, Consumer<String> notices) {
        DatabaseFile draft = DatabaseFile.unchecked(
                Path.of(target.path() + ".restoring-" + ProcessHandle.current().pid() + ".mv.db"));
        try {
            target.createFolder();
            unpack(archive, draft.path());
            Database.open(draft, notices).close();
            try (LockFile locks = LockFile.open(target.lockFile());
                    TurnTakingDataSource turns = new TurnTakingDataSource(target, locks, notices)) {
                turns.withFileClosed(() -> {
                    if (locks.isAnyLockedFrom(Holdable.RUN.firstSlot())) {
                        throw busy(target);
                    }
                    target.adopt(draft);
                });
            }
        } catch (IOException e) {
            throw target.cannotWrite(e);
        } finally {
            discard(draft.path());
            discard(draft.lockFile());
        }
    }

    private static void unpack(Path archive, Path file) {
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
            throw new BadInputException(
                    "Cannot unpack " + archive + ": " + FileErrors.reason(e) + ". Nothing was changed.", e);
        }
    }

    private static void discard(Path file) {
        file.toFile().deleteOnExit();
    }
}
