package dev.benares.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.benares.moves.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** PostgreSQL. Transactions take turns on one advisory lock, so the code above is the same as for a file. */
final class ServerDatabase extends Database {
    private final HikariDataSource pool;
    private final AdvisoryLocks locks;

    /** Keeps apart the locks of two Benares schemas in one database. */
    private final int lockSpace;

    private ServerDatabase(Server server, HikariDataSource pool, String schema, Consumer<String> notices) {
        super(server, patient(server, pool, notices));
        this.pool = pool;
        this.locks = new AdvisoryLocks(server);
        this.lockSpace = ("benares " + schema).hashCode() & 0x7FFFFFF0;
    }

    static Database connect(Server server, Consumer<String> notices) {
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
                            + ". It needs an empty schema in which the user may create tables.",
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
        return new ServerDatabase(server, new HikariDataSource(config), schema, notices);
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
        jdbc().execute("SELECT pg_advisory_xact_lock(" + lockSpace + ", 0)");
    }

    @Override
    String whatNoCopyShares() {
        return String.valueOf(jdbc().queryForObject(
                        "SELECT datname || oid FROM pg_database WHERE datname = current_database()", String.class));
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

    @Override
    public void copyTo(DatabaseFile target) {
        DatabaseFile draft = DatabaseFile.unchecked(Path.of(target.path() + ".copying.mv.db"));
        try {
            Files.deleteIfExists(draft.path());
            try (Database copy = Database.open(draft, notice -> {})) {
                atomically(() -> TableCopy.replaceAll(this, copy));
                copy.compactIfMostlyDead();
            }
            target.adopt(draft);
            Files.deleteIfExists(draft.lockFile());
        } catch (IOException e) {
            throw target.cannotWrite(e);
        }
    }

    @Override
    public void close() {
        locks.close();
        pool.close();
    }
}
