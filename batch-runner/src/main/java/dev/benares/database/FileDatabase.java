package dev.benares.database;

import dev.benares.moves.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.h2.api.ErrorCode;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** An H2 file, on which processes take turns and hold runs through the locks of a file beside it. */
final class FileDatabase extends Database {
    private static final Log LOG = LogFactory.getLog(FileDatabase.class);

    /** Rewriting more than this would keep others, and a signal, waiting for seconds. */
    private static final long LARGEST_QUICK_COMPACTION = 32 << 20;

    private static final long SMALLEST_WORTH_COMPACTING = 4 << 20;

    private final DatabaseFile file;
    private final LockFile locks;
    private final TurnTakingDataSource turns;

    private FileDatabase(DatabaseFile file, LockFile locks, TurnTakingDataSource turns) {
        super(file, turns);
        this.file = file;
        this.locks = locks;
        this.turns = turns;
    }

    static Database openFile(DatabaseFile file, Consumer<String> notices) {
        FileDatabase database;
        try {
            vetStranger(file);
            file.createFolder();
            LockFile locks = LockFile.open(file.lockFile());
            database = new FileDatabase(file, locks, new TurnTakingDataSource(file, locks, notices));
        } catch (IOException e) {
            throw file.cannotWrite(e);
        }
        try {
            database.prepare();
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** Opening an H2 file for writing changes it, so one that Benares has never opened is first looked at. */
    private static void vetStranger(DatabaseFile file) throws IOException {
        if (!file.exists()) {
            return;
        }
        if (!Files.isWritable(file.path())) {
            throw new AccessDeniedException(file.toString());
        }
        if (!Files.exists(file.lockFile())) {
            try (Connection connection = file.connectReadOnly()) {
                Schema.versionOf(connection, file);
            } catch (SQLException e) {
                if (e.getErrorCode() != ErrorCode.DATABASE_ALREADY_OPEN_1) {
                    throw unreadable(file, e);
                }
            }
        }
    }

    private void prepare() {
        try {
            if (!file.exists()) {
                turns.withFileClosed(this::create);
            }
            try (Connection connection = turns.getConnection()) {
                if (Schema.versionOf(connection, file) < Schema.VERSION) {
                    Schema.migrate(turns, "BLOB");
                }
            }
        } catch (IOException e) {
            throw file.cannotWrite(e);
        } catch (SQLException e) {
            throw unreadable(file, e);
        }
    }

    private void create() throws IOException {
        if (!file.exists()) {
            Files.deleteIfExists(file.draft().path());
            try (SingleConnectionDataSource draft =
                    new SingleConnectionDataSource(file.draft().creatingUrl(), DatabaseFile.USER, "", true)) {
                Schema.migrate(draft, "BLOB");
            }
            file.adopt(file.draft());
        }
    }

    private static BadInputException unreadable(DatabaseFile file, SQLException cause) {
        return new BadInputException(
                file + " cannot be opened: it is damaged, or not a Benares database (H2 error " + cause.getErrorCode()
                        + "). Use a copy of it, or choose another path.",
                cause);
    }

    @Override
    void awaitTurn() {
        // The transaction's connection is the turn, and is taken at its first statement.
    }

    @Override
    String whatNoCopyShares() {
        return file.toString();
    }

    @Override
    public Optional<Hold> tryHold(Holdable kind, long id) {
        return Optional.ofNullable(locks.tryLock(kind.firstSlot() + id));
    }

    @Override
    public boolean isHeld(Holdable kind, long id) {
        return locks.isLocked(kind.firstSlot() + id);
    }

    /** A commit survives the process at once. This makes it survive a power cut too. */
    @Override
    public void sync() {
        jdbc().execute("CHECKPOINT SYNC");
    }

    /** Rewrites the file if most of it is dead space. The new file replaces the old one only once it is whole. */
    @Override
    public void compactIfMostlyDead() {
        compact(Long.MAX_VALUE);
    }

    @Override
    public void compactIfQuick() {
        compact(LARGEST_QUICK_COMPACTION);
    }

    private void compact(long mostLiveBytes) {
        if (file.size() < SMALLEST_WORTH_COMPACTING) {
            return;
        }
        try (Connection connection = turns.getConnection();
                Statement statement = connection.createStatement()) {
            double live = percentage(statement, "info.FILL_RATE") * percentage(statement, "info.CHUNKS_FILL_RATE");
            if (live < 0.5 && live * file.size() < Math.min((double) mostLiveBytes, file.freeSpace() / 2.0)) {
                LOG.info("Compacting " + file);
                statement.execute("SHUTDOWN COMPACT");
            }
        } catch (SQLException e) {
            throw new DatabaseException("Cannot compact " + file + ": " + e.getMessage(), e);
        }
    }

    private static double percentage(Statement statement, String setting) throws SQLException {
        try (ResultSet rows = statement.executeQuery(
                "SELECT setting_value FROM information_schema.settings WHERE setting_name = '" + setting + "'")) {
            rows.next();
            return rows.getInt(1) / 100.0;
        }
    }

    @Override
    public void copyTo(DatabaseFile target) {
        try {
            target.createFolder();
            turns.withFileClosed(
                    () -> Files.copy(file.path(), target.draft().path(), StandardCopyOption.REPLACE_EXISTING));
            target.adopt(target.draft());
        } catch (IOException e) {
            target.draft().path().toFile().deleteOnExit();
            throw target.cannotWrite(e);
        }
    }

    @Override
    public void close() {
        turns.close();
        locks.close();
    }
}
