package dev.benares.runner.database.file;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.Schema;
import dev.benares.runner.database.Upgrades;
import dev.benares.runner.database.backup.Archives;
import dev.benares.runner.database.backup.LastGood;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.h2.api.ErrorCode;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gets a file ready for use: makes it, or vets it and upgrades it. */
final class FileOpening {
    private final DatabaseFile file;
    private final Access access;
    private final Consumer<String> notices;

    FileOpening(DatabaseFile file, Access access, Consumer<String> notices) {
        this.file = file;
        this.access = access == Access.READ && !file.exists() ? Access.BRIEF : access;
        this.notices = notices;
    }

    Database open() {
        FileDatabase database;
        try {
            vetStranger();
            Disk.createFolderOf(file.path());
            database = FileDatabase.of(file, access, notices);
        } catch (IOException e) {
            throw file.cannotWrite(e);
        }
        try {
            if (prepare(database)) {
                return database;
            }
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return upgradedForReading(database);
    }

    /** Opening an H2 file for writing changes it, so one that Benares has never opened is first looked at. */
    private void vetStranger() throws IOException {
        if (!file.exists()) {
            return;
        }
        if (access == Access.READ ? !Files.isReadable(file.path()) : !Files.isWritable(file.path())) {
            throw new AccessDeniedException(file.toString());
        }
        if (file.isStranger()) {
            try (Connection connection = file.connectReadOnly()) {
                Schema.versionOf(connection, file);
            } catch (SQLException e) {
                if (e.getErrorCode() != ErrorCode.DATABASE_ALREADY_OPEN_1) {
                    throw unreadable(e);
                }
            }
        }
    }

    /** False if the file needs an upgrade that a reader may not give it. */
    private boolean prepare(FileDatabase database) {
        TurnTakingDataSource turns = database.turns();
        try {
            turns.withFileClosed(() -> {
                file.sweep();
                FileInspection.check(file, notices);
                if (!file.exists()) {
                    create();
                }
            });
            int format;
            try (Connection connection = turns.getConnection()) {
                format = Schema.versionOf(connection, file);
            }
            if (format == Schema.VERSION || access == Access.READ) {
                return format == Schema.VERSION;
            }
            turns.withFileClosed(() -> upgrade(database));
            return true;
        } catch (IOException e) {
            throw file.cannotWrite(e);
        } catch (SQLException e) {
            throw unreadable(e);
        }
    }

    private void create() throws IOException {
        Optional<Path> kept = new LastGood(file).keepOfRemoved();
        try (Scratch scratch = Scratch.beside(file.path())) {
            FileMigration.run(
                    scratch.draft(), Schema.VERSION, jdbc -> kept.ifPresent(copy -> tellOfRemoval(jdbc, copy)));
            file.adopt(scratch.draft().path());
        }
    }

    private void tellOfRemoval(JdbcTemplate jdbc, Path copy) {
        String what = file + " is gone, so a new database was made.";
        String remedy = "If that is an accident, 'benares restore " + copy
                + "' brings the old one back. If not, move or delete that file.";
        notices.accept(what + " " + remedy);
        jdbc.update(
                "INSERT INTO trouble (topic, kind, what, remedy, since, path) VALUES ('removed', 'damaged', ?, ?, CURRENT_TIMESTAMP, ?)",
                what,
                remedy,
                copy.toString());
    }

    /** In a copy: H2 alters a table by dropping it and renaming another, and a kill between the two would lose it. */
    private void upgrade(FileDatabase database) throws IOException {
        int format;
        // Read again, since another process may have upgraded it before this turn.
        try (Connection connection = file.connectReadOnly()) {
            format = Schema.versionOf(connection, file);
        } catch (SQLException e) {
            throw unreadable(e);
        }
        if (format == Schema.VERSION) {
            return;
        } else if (database.isAnythingHeld() || database.isHeld(Holdable.SCHEDULER, 0)) {
            throw Upgrades.olderProcessAtWork(file);
        }
        List<Path> oldCopies = new ArrayList<>(new LastGood(file).all());
        if (!file.isScratch()) {
            oldCopies.add(keepOldFormat(format));
        }
        try (Scratch scratch = Scratch.beside(file.path())) {
            Files.copy(file.path(), scratch.draft().path());
            List<String> removedPasswords = FileMigration.run(scratch.draft(), Schema.VERSION, jdbc -> {});
            if (!removedPasswords.isEmpty()) {
                IOConsumer.forAll(Disk::keepToOwner, oldCopies);
            }
            file.adopt(scratch.draft().path());
            removedPasswords.forEach(notices);
        }
    }

    private Path keepOldFormat(int format) throws IOException {
        Path kept = Upgrades.backupName(file.path(), format);
        Disk.write(kept, archive -> {
            Archives.pack(file.path(), archive, () -> "");
            Disk.imitate(file.path(), archive);
        });
        notices.accept(Upgrades.notice(file, kept));
        return kept;
    }

    /** Upgrades the file itself where that can be done, and else a copy that goes when it is closed. */
    private Database upgradedForReading(FileDatabase old) {
        try (FileDatabase closing = old) {
            if (Files.isWritable(file.path()) && file.freeSpace() > 3 * file.size() + Location.RESERVE) {
                Database.open(file, Access.BRIEF, notices).close();
                return open();
            }
            Scratch scratch = Scratch.temporary();
            closing.copyTo(scratch.draft().path());
            FileMigration.run(scratch.draft(), Schema.VERSION, jdbc -> {});
            return FileDatabase.standIn(file, scratch, notices);
        } catch (IOException e) {
            throw new DatabaseException(
                    file + " is from an older Benares and cannot be upgraded where it is, nor in a temporary copy: "
                            + FileErrors.reason(e) + ". Copy it to a disk that has room.",
                    e);
        }
    }

    private RuntimeException unreadable(SQLException cause) {
        if (FileErrors.isFullDisk(cause)) {
            return new DatabaseException("Cannot write to " + file + ": its disk is full. Make room.", cause);
        }
        return file.isMarked()
                ? file.damaged("it cannot be opened (H2 error " + cause.getErrorCode() + ")", "")
                : new BadInputException(
                        file + " cannot be opened: it is damaged, or not a Benares database (H2 error "
                                + cause.getErrorCode() + "). Use a copy of it, or choose another path.",
                        cause);
    }
}
