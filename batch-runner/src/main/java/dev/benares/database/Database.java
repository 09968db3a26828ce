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
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** An open database. Any number of threads and processes may use one file at once. */
public final class Database implements AutoCloseable {
    private static final org.apache.commons.logging.Log LOG =
            org.apache.commons.logging.LogFactory.getLog(Database.class);

    /** Rewriting more than this would keep others, and a signal, waiting for seconds. */
    private static final long LARGEST_QUICK_COMPACTION = 32 << 20;

    private static final long SMALLEST_WORTH_COMPACTING = 4 << 20;

    private final DatabaseFile file;
    private final LockFile locks;
    private final TurnTakingDataSource turns;
    private final DataSource source;
    private final JdbcTemplate jdbc;
    private final PlatformTransactionManager transactions;

    private Database(DatabaseFile file, LockFile locks, Consumer<String> notices) {
        this.file = file;
        this.locks = locks;
        this.turns = new TurnTakingDataSource(file, locks, notices);
        // Spring Batch's transaction spans the computing of a chunk, which must not hold a turn.
        LazyConnectionDataSourceProxy lazy = new LazyConnectionDataSourceProxy();
        lazy.setTargetDataSource(turns);
        lazy.setDefaultAutoCommit(true);
        lazy.setDefaultTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        this.source = lazy;
        this.jdbc = new JdbcTemplate(lazy);
        this.transactions = new DataSourceTransactionManager(lazy);
    }

    /**
     * Opens the database, making or upgrading it as needed.
     *
     * @param notices takes the reason whenever the file has to be waited for
     */
    public static Database open(DatabaseFile file, Consumer<String> notices) {
        Database database;
        try {
            vetStranger(file);
            file.createFolder();
            database = new Database(file, LockFile.open(file.lockFile()), notices);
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
                    Schema.migrate(turns);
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
                Schema.migrate(draft);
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

    public DatabaseFile file() {
        return file;
    }

    public DataSource source() {
        return source;
    }

    public JdbcTemplate jdbc() {
        return jdbc;
    }

    public PlatformTransactionManager transactions() {
        return transactions;
    }

    /** Does the work whole or not at all, in one turn. Joins a transaction that is under way. */
    public <T> T inTransaction(Supplier<T> work) {
        return new TransactionTemplate(transactions).execute(status -> work.get());
    }

    public void atomically(Runnable work) {
        new TransactionTemplate(transactions).executeWithoutResult(status -> work.run());
    }

    /** Marks a run or a schedule as this process's own, unless a live process has. Call it within a turn. */
    public Optional<Hold> tryHold(Holdable kind, long id) {
        return Optional.ofNullable(locks.tryLock(kind.firstSlot + id));
    }

    /** Whether a live process, this one included, holds it. Call it within a turn. */
    public boolean isHeld(Holdable kind, long id) {
        return locks.isLocked(kind.firstSlot + id);
    }

    /** A commit survives the process at once. This makes it survive a power cut too. */
    public void sync() {
        jdbc.execute("CHECKPOINT SYNC");
    }

    /** Rewrites the file if most of it is dead space. The new file replaces the old one only once it is whole. */
    public void compactIfMostlyDead() {
        compact(Long.MAX_VALUE);
    }

    /** The same, but only where that is done in a moment. */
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

    /** Copies the database between two transactions, whoever is working on it. */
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
