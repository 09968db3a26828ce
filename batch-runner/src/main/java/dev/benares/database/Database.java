package dev.benares.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** An open database. Any number of threads and processes may use it at once; their transactions take turns. */
public abstract sealed class Database implements AutoCloseable permits FileDatabase, ServerDatabase {
    private final Location location;
    private final DataSource source;
    private final JdbcTemplate jdbc;
    private final PlatformTransactionManager transactions;

    Database(Location location, DataSource connections) {
        this.location = location;
        // Spring Batch's transaction spans the computing of a chunk, which must not hold a turn.
        LazyConnectionDataSourceProxy lazy = new LazyConnectionDataSourceProxy();
        lazy.setTargetDataSource(connections);
        lazy.setDefaultAutoCommit(true);
        lazy.setDefaultTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        this.source = lazy;
        this.jdbc = new JdbcTemplate(lazy);
        this.transactions = new DataSourceTransactionManager(lazy);
    }

    /**
     * Opens the database, making or upgrading its schema as needed.
     *
     * @param notices takes the reason whenever it has to be waited for
     */
    public static Database open(Location location, Consumer<String> notices) {
        return location instanceof Server server
                ? ServerDatabase.connect(server, notices)
                : FileDatabase.openFile((DatabaseFile) location, notices);
    }

    public final Location location() {
        return location;
    }

    public final DataSource source() {
        return source;
    }

    public final JdbcTemplate jdbc() {
        return jdbc;
    }

    public final PlatformTransactionManager transactions() {
        return transactions;
    }

    /** Does the work whole or not at all, in one turn. Joins a transaction that is under way. */
    public final <T> T inTransaction(Supplier<T> work) {
        return new TransactionTemplate(transactions).execute(status -> {
            awaitTurn();
            return work.get();
        });
    }

    public final void atomically(Runnable work) {
        inTransaction(() -> {
            work.run();
            return true;
        });
    }

    /** A name that every process on this database agrees on, and that no other database has, not even a copy. */
    public final String identity() {
        return inTransaction(() -> {
            jdbc.update(
                    "INSERT INTO queue_seed (seed) SELECT CAST(? AS VARCHAR) WHERE NOT EXISTS (SELECT seed FROM queue_seed)",
                    UUID.randomUUID().toString());
            return UUID.nameUUIDFromBytes(
                            (jdbc.queryForObject("SELECT seed FROM queue_seed", String.class) + whatNoCopyShares())
                                    .getBytes(UTF_8))
                    .toString();
        });
    }

    abstract void awaitTurn();

    abstract String whatNoCopyShares();

    /** Marks a run or a schedule as this process's own, unless a live process has. Call it within a turn. */
    public abstract Optional<Hold> tryHold(Holdable kind, long id);

    /** Whether a live process, this one included, holds it. Call it within a turn. */
    public abstract boolean isHeld(Holdable kind, long id);

    /** Makes what is committed survive a power cut, where committing does not see to that. */
    public void sync() {}

    /** Gives dead space back, where the database does not see to that. */
    public void compactIfMostlyDead() {}

    /** The same, but only where that is done in a moment. */
    public void compactIfQuick() {}

    /** Copies the database into an H2 file, between two transactions, whoever is working on it. */
    public abstract void copyTo(DatabaseFile target);

    @Override
    public abstract void close();
}
