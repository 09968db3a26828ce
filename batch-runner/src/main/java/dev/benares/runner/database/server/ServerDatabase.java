package dev.benares.runner.database.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.TableCopy;
import dev.benares.runner.database.Waiting;
import dev.benares.runner.database.file.DatabaseFile;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** PostgreSQL. Readers take a snapshot, and writers an advisory lock on their run or on the whole. */
public final class ServerDatabase extends Database {
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<List<List<Integer>>> heldBeforeSnapshot = new ThreadLocal<>();

    private final HikariDataSource pool;
    private final AdvisoryLocks locks;

    /** Keeps apart the locks of two Benares schemas in one database. */
    private final int lockSpace;

    private ServerDatabase(
            Server server, HikariDataSource pool, int lockSpace, Access access, Consumer<String> notices) {
        super(server, patient(server, pool, notices), access);
        this.pool = pool;
        this.locks = new AdvisoryLocks(server);
        this.lockSpace = lockSpace;
    }

    static Database connect(Server server, Access access, Consumer<String> notices) {
        int lockSpace;
        try (Connection connection = server.connect()) {
            Poolers.refuseSharedSessions(server, connection);
            // Releases must agree on this, or an upgrade would not see an older process at work.
            lockSpace = ("benares " + connection.getSchema()).hashCode() & 0x7FFFFFF0;
            new ServerUpgrade(server, connection, lockSpace, notices).run();
        } catch (SQLException e) {
            throw server.refusal(e);
        }
        HikariConfig config = new HikariConfig();
        config.setDataSource(server.source());
        // Transactions are short, and a process writes to one run at a time.
        config.setMaximumPoolSize(3);
        config.setMinimumIdle(0);
        config.setConnectionTimeout(1000);
        config.setValidationTimeout(500);
        // A frozen process must not keep its turn.
        config.setConnectionInitSql("SET idle_in_transaction_session_timeout = '10s'");
        return new ServerDatabase(server, new HikariDataSource(config), lockSpace, access, notices);
    }

    /** Once connected, work waits for a server that has gone away, as it waits for a file that is held. */
    private static DataSource patient(Server server, HikariDataSource pool, Consumer<String> notices) {
        return new DelegatingDataSource(pool) {
            @Override
            public Connection getConnection() throws SQLException {
                Waiting waiting = new Waiting(notices);
                while (true) {
                    try {
                        Connection connection = pool.getConnection();
                        if (connection.isValid(5)) {
                            return connection;
                        }
                        pool.evictConnection(connection);
                    } catch (SQLTransientConnectionException e) {
                        waiting.nap(Duration.ofMillis(100), "Waiting for " + server + ", which does not answer.");
                    }
                }
            }
        };
    }

    @Override
    protected void awaitTurn() {
        lock("lock", 0);
    }

    @Override
    protected void awaitTurn(long run) {
        lock("lock_shared", 0);
        lock("lock", Math.toIntExact(run));
    }

    @Override
    public void awaitSharedTables() {
        lock("lock", -1);
    }

    /** Waits a few seconds at a time, since a long silence is taken for a dead connection. */
    private void lock(String how, int key) {
        String call = "advisory_xact_" + how + "(" + lockSpace + ", " + key + ")";
        while (!Boolean.TRUE.equals(
                sql("SELECT pg_try_" + call).query(Boolean.class).single())) {
            jdbc().execute("DO $$ BEGIN SET LOCAL lock_timeout = '5s'; PERFORM pg_" + call
                    + "; SET LOCAL lock_timeout = 0; EXCEPTION WHEN lock_not_available THEN NULL; END $$");
        }
    }

    @Override
    public <T> T reading(Supplier<T> work) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            return work.get();
        }
        TransactionTemplate snapshot = new TransactionTemplate(transactions());
        snapshot.setIsolationLevel(Connection.TRANSACTION_REPEATABLE_READ);
        // A run that ends just after the snapshot still reads as running in it, and must not pass for dead.
        heldBeforeSnapshot.set(held());
        try {
            return snapshot.execute(status -> {
                // It holds no lock, so it may take its time.
                jdbc().execute("SET LOCAL idle_in_transaction_session_timeout = 0");
                return work.get();
            });
        } finally {
            heldBeforeSnapshot.remove();
        }
    }

    /** A physical copy shares every number that its original has stored. Only the time of its start differs. */
    @Override
    public String instance() {
        String server =
                sql("SELECT CONCAT(seed, datname, EXTRACT(EPOCH FROM pg_postmaster_start_time())) FROM queue_seed, pg_database WHERE datname = current_database()")
                        .query(String.class)
                        .single();
        return UUID.nameUUIDFromBytes(String.valueOf(server).getBytes(UTF_8)).toString();
    }

    private List<Integer> key(Holdable kind, long id) {
        return List.of(lockSpace + kind.number, Math.toIntExact(id));
    }

    @Override
    public Optional<Hold> tryHold(Holdable kind, long id) {
        return locks.tryLock(key(kind, id));
    }

    @Override
    public boolean isHeld(Holdable kind, long id) {
        List<Integer> key = key(kind, id);
        return locks.isMine(key)
                || requireNonNullElse(heldBeforeSnapshot.get(), List.of()).contains(key)
                || held().contains(key);
    }

    private List<List<Integer>> held() {
        return sql("""
        SELECT classid::bigint, objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
        """)
                .query((row, number) -> List.of((int) row.getLong(1), (int) row.getLong(2)))
                .list();
    }

    /** Reads one snapshot and takes no turn, so no solve waits for it. */
    @Override
    public void copyTo(Path target) {
        try (Database copy = Database.open(DatabaseFile.unchecked(target), Access.WORK, notice -> {})) {
            reading(() -> {
                allowLongCopy(this);
                TableCopy.replaceAll(this, copy);
                return true;
            });
            copy.compactIfMostlyDead(false);
        }
    }

    /** Lifts, for this transaction, the limits that guard against a frozen process and a dead connection. */
    public static void allowLongCopy(Database server) {
        server.jdbc().execute("SET LOCAL idle_in_transaction_session_timeout = 0");
        // The pool puts the usual limit back.
        server.jdbc().execute((ConnectionCallback<Boolean>) connection -> {
            connection.setNetworkTimeout(
                    Runnable::run, (int) Duration.ofHours(1).toMillis());
            return true;
        });
    }

    @Override
    public void close() {
        locks.close();
        pool.close();
    }
}
