package dev.benares.runner.database.backup;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Figures;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.TableCopy;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.database.file.FileWork;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.database.server.ServerDatabase;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Unpacks a backup, opens it to make sure of it and to upgrade it, and only then puts it in the database's place. A
 * file is not opened, so one that is beyond opening can be replaced.
 */
public final class Restoring {
    private Restoring() {}

    public static void from(Path archive, Location target, Consumer<String> notices) {
        if (target instanceof DatabaseFile file) {
            replaceFile(archive, file, () -> {}, notices);
            return;
        }
        try (Database server = Database.open(target, Access.WORK, notices);
                Scratch scratch = Scratch.temporary()) {
            Backups.unpack(archive, scratch.draft().path());
            try (Database backup = Database.open(scratch.draft(), Access.WORK, notices)) {
                backup.atomically(() -> server.atomically(() -> {
                    ServerDatabase.allowLongCopy(server);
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
            throw Backups.cannotUnpack(archive, e);
        }
    }

    /** Brings back the newest copy that is whole, and keeps the file that it replaces. */
    public static void lastGood(DatabaseFile file, Consumer<String> notices) {
        for (Path copy : new LastGood(file).copies()) {
            try {
                replaceFile(copy, file, () -> keepDamaged(file, notices), notices);
                notices.accept("Restored the copy of " + Figures.instant(LastGood.timeOf(copy))
                        + ". Work done since is done again on resuming.");
                return;
            } catch (BadInputException e) {
                notices.accept(String.valueOf(e.getMessage()));
            }
        }
        throw new BadInputException(
                "There is no sound copy beside " + file + ". Check --db, or give a backup: benares restore FILE.");
    }

    /** It is copied, so that there is never a moment without a database. */
    private static void keepDamaged(DatabaseFile file, Consumer<String> notices) throws IOException {
        if (file.size() > 0) {
            Path kept = Stream.iterate(1, number -> number + 1)
                    .map(number -> Path.of(file + ".damaged-" + number + ".mv.db"))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            try (Scratch scratch = Scratch.beside(file.path())) {
                Disk.imitate(
                        file.path(), Files.copy(file.path(), scratch.draft().path()));
                Disk.publish(scratch.draft().path(), kept);
            }
            notices.accept("The file that was there is kept as " + kept + ".");
        }
    }

    private static void replaceFile(Path archive, DatabaseFile target, FileWork first, Consumer<String> notices) {
        try {
            Disk.createFolderOf(target.path());
            try (Scratch scratch = Scratch.beside(target.path())) {
                Backups.unpack(archive, scratch.draft().path());
                boolean secret;
                try (Database draft = Database.open(scratch.draft(), Access.WORK, notices)) {
                    secret = draft.holdsPassword();
                }
                try (FileDatabase database = FileDatabase.of(target, Access.WORK, notices)) {
                    database.turns().withFileClosed(() -> {
                        if (database.isAnythingHeld() || isOpenElsewhere(target)) {
                            throw busy(target);
                        }
                        first.run();
                        if (secret) {
                            Disk.keepToOwner(target.path());
                        }
                        target.adopt(scratch.draft().path());
                    });
                }
            }
        } catch (IOException e) {
            throw target.cannotWrite(e);
        }
    }

    /** H2's own lock shows an SQL client, and a solve whose lock file has been removed. */
    private static boolean isOpenElsewhere(DatabaseFile file) throws IOException {
        if (!Files.exists(file.path())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file.path(), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    private static BusyException busy(Location target) {
        return new BusyException("Another process is working on " + target + ". Stop it, then restore.");
    }
}
