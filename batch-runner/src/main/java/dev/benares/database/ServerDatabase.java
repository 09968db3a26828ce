package dev.benares.database;

import dev.benares.core.moves.BadInputException;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** PostgreSQL. Transactions take turns on one advisory lock, so the code above is the same as for a file. */
final class ServerDatabase extends Database {
    private static final Duration POLL = Duration.ofMillis(2);

    private final HikariDataSource pool;
    private final AdvisoryLocks locks;

    /** Keeps apart the locks of two Benares schemas in one database. */
    private final int lockSpace;

    private ServerDatabase(
            Server server, HikariDataSource pool, String schema, Access access, Consumer<String> notices) {
        super(server, patient(server, pool, notices), access);
        this.pool = pool;
        this.locks = new AdvisoryLocks(server);
        this.lockSpace = ("benares " + schema).hashCode() & 0x7FFFFFF0;
    }

    static Database connect(Server server, Access access, Consumer<String> notices) {
        String schema;
        try (Connection connection = server.connect()) {
            schema = connection.getSchema();
            boolean fresh = !hasTable(connection, "flyway_schema_history");
            if (fresh || Schema.versionOf(connection, server) < Schema.VERSION) {
                Schema.migrate(server.source(), "BYTEA");
            }
        } catch (SQLException e) {
            throw server.refusal(e);
        } catch (FlywayException e) {
            throw new BadInputException(
                    "Cannot make Benares's tables in " + server
                            + ". It needs an empty schema in which the user may create tables. ("
                            + FileErrors.rootReason(e) + ")",
                    e);
        }
        HikariConfig config = new HikariConfig();
        config.setDataSource(server.source());
        // Turns leave no use for more.
        config.setMaximumPoolSize(3);
        config.setMinimumIdle(0);
        config.setConnectionTimeout(1000);
        config.setValidationTimeout(500);
        // A frozen process must not keep its turn.
        config.setConnectionInitSql("SET idle_in_transaction_session_timeout = '10s'");
        return new ServerDatabase(server, new HikariDataSource(config), schema, access, notices);
    }

    private static boolean hasTable(Connection connection, String name) throws SQLException {
        try (ResultSet tables = connection.getMetaData().getTables(null, connection.getSchema(), name, null)) {
            return tables.next();
        }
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
    void awaitTurn() {
        // Asked again and again, since a long silence is taken for a dead connection.
        while (!Boolean.TRUE.equals(
                jdbc().queryForObject("SELECT pg_try_advisory_xact_lock(" + lockSpace + ", 0)", Boolean.class))) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** Every new server numbers its databases alike, so the server's own number is part of it. */
    @Override
    String whatNoCopyShares() {
        return String.valueOf(jdbc().queryForObject(
                        "SELECT system_identifier || datname || oid FROM pg_control_system(), pg_database WHERE datname = current_database()",
                        String.class));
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
                || !jdbc().queryForList("""
                SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = ? AND objid::bigint = ? AND objsubid = 2
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
                """, key.get(0), key.get(1)).isEmpty();
    }

    /** Reads one snapshot and takes no turn, so no solve waits for it. */
    @Override
    void copyTo(Path target) {
        TransactionTemplate snapshot = new TransactionTemplate(transactions());
        snapshot.setIsolationLevel(Connection.TRANSACTION_REPEATABLE_READ);
        try (Database copy = Database.open(DatabaseFile.unchecked(target), Access.WORK, notice -> {})) {
            snapshot.executeWithoutResult(status -> {
                allowLongCopy(this);
                TableCopy.replaceAll(this, copy);
            });
            copy.compactIfMostlyDead();
        }
    }

    /** Lifts, for this transaction, the limits that guard against a frozen process and a dead connection. */
    static void allowLongCopy(Database server) {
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
