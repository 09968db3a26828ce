package dev.benares.runner.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** An open database. Any number of threads and processes may use it at once; their transactions take turns. */
public abstract class Database implements AutoCloseable {
    private final Location location;
    private final Access access;
    private final DataSource source;
    private final JdbcTemplate jdbc;
    private final JdbcClient client;
    private final PlatformTransactionManager transactions;

    protected Database(Location location, DataSource connections, Access access) {
        this.access = access;
        this.location = location;
        // Spring Batch's transaction spans the computing of a chunk, which must not hold a turn.
        LazyConnectionDataSourceProxy lazy = new LazyConnectionDataSourceProxy();
        lazy.setTargetDataSource(connections);
        lazy.setDefaultAutoCommit(true);
        lazy.setDefaultTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        this.source = lazy;
        this.jdbc = new JdbcTemplate(lazy);
        this.client = JdbcClient.create(jdbc);
        DataSourceTransactionManager manager = new DataSourceTransactionManager(lazy);
        // Otherwise a thread would keep its connection, and so the turn, for as long as it is outside a transaction.
        manager.setTransactionSynchronization(DataSourceTransactionManager.SYNCHRONIZATION_ON_ACTUAL_TRANSACTION);
        this.transactions = manager;
    }

    /**
     * Opens the database, making or upgrading its schema as needed.
     *
     * @param notices takes the reason whenever it has to be waited for
     */
    public static Database open(Location location, Access access, Consumer<String> notices) {
        return location.open(access, notices);
    }

    public final boolean isWritable() {
        return access != Access.READ;
    }

    public final Location location() {
        return location;
    }

    public final DataSource source() {
        return source;
    }

    /** A statement, with a value for each of its question marks. */
    public final JdbcClient.StatementSpec sql(String statement, @Nullable Object... values) {
        return client.sql(statement).params(values);
    }

    /** For batches and other work that {@link #sql} cannot do. */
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

    /** The same for work that writes only one run's rows, which on a server keeps no other run waiting. */
    public final <T> T inRun(long run, Supplier<T> work) {
        return new TransactionTemplate(transactions).execute(status -> {
            awaitTurn(run);
            return work.get();
        });
    }

    /** Reads the database as it is at one moment. On a server that waits for no writer. */
    public <T> T reading(Supplier<T> work) {
        return new TransactionTemplate(transactions).execute(status -> work.get());
    }

    /** Sets aside the transaction that is under way, which must not have used the database yet, so that the work keeps no turn. */
    public final <T> T outsideTransaction(Supplier<T> work) {
        return with(TransactionDefinition.PROPAGATION_NOT_SUPPORTED, work);
    }

    /** If the work throws, it alone is undone, and the transaction that is under way can go on. */
    public final <T> T inSavepoint(Supplier<T> work) {
        return with(TransactionDefinition.PROPAGATION_NESTED, work);
    }

    private <T> T with(int propagation, Supplier<T> work) {
        TransactionTemplate template = new TransactionTemplate(transactions);
        template.setPropagationBehavior(propagation);
        return template.execute(status -> work.get());
    }

    public final void atomically(Runnable work) {
        inTransaction(() -> {
            work.run();
            return true;
        });
    }

    /** A lasting name that no other database has, not even a later one in the same place. */
    public final String identity() {
        return UUID.nameUUIDFromBytes(
                        (sql("SELECT seed FROM queue_seed").query(String.class).single() + location).getBytes(UTF_8))
                .toString();
    }

    public final Instant createdAt() {
        return sql("SELECT created_at FROM queue_seed")
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
    }

    /** A name that all processes on this database agree on now, and that no copy of it has. It may change with time. */
    public String instance() {
        return identity();
    }

    /** Begins a transaction's turn now. On a file, only a process that has the turn may try a lock. */
    public final void takeTurn() {
        jdbc.execute("SELECT 1");
    }

    /** Waits until no other transaction writes. */
    protected abstract void awaitTurn();

    /** Waits until no other transaction writes to that run, or to all. */
    protected abstract void awaitTurn(long run);

    /** Call it within {@link #inRun}, before adding to a table that all runs share. */
    public void awaitSharedTables() {}

    /** Marks a run or a schedule as this process's own, unless a live process has. Call it within a turn. */
    public abstract Optional<Hold> tryHold(Holdable kind, long id);

    /** Whether a live process, this one included, holds it. Call it within a turn. */
    public abstract boolean isHeld(Holdable kind, long id);

    /** Makes what is committed survive a power cut, where committing does not see to that. */
    public void sync() {}

    /** Gives dead space back, where the database does not see to that; if {@code quick}, only where that takes a moment. */
    public void compactIfMostlyDead(boolean quick) {}

    /** Copies the database into a new H2 file, as it is between two transactions, whoever is working on it. */
    public abstract void copyTo(Path target) throws IOException;

    /** Reads every row of the tables that checking the runs leaves unread, and so throws if one is beyond reading. */
    public final void readSmallTables() {
        for (String table : List.of(
                "attempt",
                "schedule",
                "firing",
                "job",
                "job_run",
                "job_series",
                "batch_job_instance",
                "batch_job_execution",
                "batch_step_execution")) {
            sql("SELECT * FROM " + table).query((RowCallbackHandler) row -> {});
        }
    }

    /** Lets other processes in until the hold is closed, as before this one is suspended. */
    public Hold standAside() {
        return () -> {};
    }

    /** Throws {@link DatabaseLostException} if any thread has met that. */
    public void throwIfLost() {}

    /** Whether its copies are for their owner alone. */
    public boolean isPrivate() throws IOException {
        return false;
    }

    @Override
    public abstract void close();
}
