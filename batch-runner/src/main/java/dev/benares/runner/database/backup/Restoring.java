package dev.benares.runner.database.backup;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.TableCopy;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.database.server.ServerDatabase;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks a backup, upgrades and checks it, and only then puts it in the database's place. The file that it replaces is
 * not opened, so one that is beyond opening can be replaced.
 */
public record Restoring(CopyCheck check, Consumer<String> notices) {
    /** {@code keepOld} says whether the database that is there holds anything to lose. */
    public void from(Path archive, Location target, boolean keepOld) {
        if (target instanceof DatabaseFile file) {
            replaceFile(archive, file, keepOld ? ".replaced-" : null);
            return;
        }
        try (Database server = Database.open(target, Access.WORK, notices);
                Scratch scratch = Scratch.temporary()) {
            Archives.unpack(archive, scratch.draft());
            try (Database backup = Database.open(scratch.draft(), Access.WORK, notices)) {
                if (!check.damageIn(backup).isEmpty() && keepOld) {
                    throw new BadInputException(archive + " has damaged runs, so it does not replace what " + target
                            + " holds. Restore it to another --db.");
                }
                backup.atomically(() -> server.atomically(() -> copyOnto(server, backup)));
            }
        } catch (IOException e) {
            throw Archives.cannotUnpack(archive, e);
        }
    }

    private static void copyOnto(Database server, Database backup) {
        ServerDatabase.allowLongCopy(server);
        if (server.sql("SELECT id FROM run WHERE status <> 'completed'").query(Long.class).list().stream()
                        .anyMatch(run -> server.isHeld(Holdable.RUN, run))
                || server.sql("SELECT id FROM job WHERE ended_at IS NULL").query(Long.class).list().stream()
                        .anyMatch(job -> server.isHeld(Holdable.JOB, job))) {
            throw busy(server.location());
        }
        TableCopy.replaceAll(backup, server);
    }

    /** Brings back the newest sound copy that is whole, and keeps the file that it replaces. */
    public void lastGood(DatabaseFile file) {
        LastGood copies = new LastGood(file);
        copies.partlyDamaged()
                .forEach(copy -> notices.accept("There is also " + copy + ", with later work and some damaged runs."));
        for (Path copy : copies.copies()) {
            try {
                replaceFile(copy, file, ".damaged-");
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

    /** The file that is there is kept under a name with {@code keptAs} in it. It is copied, so that there is always a database. */
    private void replaceFile(Path archive, DatabaseFile target, @Nullable String keptAs) {
        try {
            Disk.createFolderOf(target.path());
            try (Scratch scratch = Scratch.beside(target.path())) {
                Archives.unpack(archive, scratch.draft());
                try (Database draft = Database.open(scratch.draft(), Access.WORK, notices)) {
                    check.damageIn(draft);
                }
                boolean secret = Disk.isPrivate(archive);
                try (FileDatabase database = FileDatabase.of(target, Access.WORK, notices)) {
                    database.turns().withFileClosed(() -> {
                        if (database.isAnythingHeld() || isOpenElsewhere(target)) {
                            throw busy(target);
                        }
                        if (keptAs != null && target.size() > 0) {
                            Path kept = Disk.freeName(target + keptAs, ".mv.db");
                            Disk.keepCopy(target.path(), kept);
                            notices.accept("The file that was there is kept as " + kept + ".");
                        }
                        if (secret) {
                            Disk.keepToOwner(target.path());
                            Disk.keepToOwner(scratch.draft().path());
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
