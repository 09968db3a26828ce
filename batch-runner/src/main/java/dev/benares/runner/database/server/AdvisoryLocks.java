package dev.benares.runner.database.server;

import static java.util.Objects.requireNonNull;

import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Hold;
import dev.benares.runner.threads.Poll;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * A process's holds on a server, as the advisory locks of one session. The server frees them at once when the process
 * dies. The session is also a lease: unless it is renewed, as by a process that is frozen or cut off, the server ends it.
 */
final class AdvisoryLocks implements AutoCloseable {
    private static final Duration RENEWAL = Duration.ofMillis(500);

    private final Server server;
    private final Set<List<Integer>> mine = new HashSet<>();
    private @Nullable Connection session;
    private volatile boolean closed;

    AdvisoryLocks(Server server) {
        this.server = server;
        Poll.inBackground("benares-lease", RENEWAL, () -> closed, this::renewIfHolding);
    }

    synchronized boolean isMine(List<Integer> key) {
        return mine.contains(key);
    }

    synchronized Optional<Hold> tryLock(List<Integer> key) {
        try {
            renew();
            if (mine.contains(key) || !call("pg_try_advisory_lock", key)) {
                return Optional.empty();
            }
        } catch (SQLException e) {
            throw new DatabaseException("Lost the connection to " + server + ".", e);
        }
        mine.add(key);
        return Optional.of(() -> unlock(key));
    }

    private synchronized void unlock(List<Integer> key) {
        try {
            if (mine.remove(key) && session != null) {
                call("pg_advisory_unlock", key);
            }
        } catch (SQLException e) {
            // The lock has gone with its session.
            drop();
        }
    }

    private boolean call(String function, List<Integer> key) throws SQLException {
        try (PreparedStatement call = requireNonNull(session).prepareStatement("SELECT " + function + "(?, ?)")) {
            call.setInt(1, key.get(0));
            call.setInt(2, key.get(1));
            try (ResultSet result = call.executeQuery()) {
                return result.next() && result.getBoolean(1);
            }
        }
    }

    /** After a restart of the server it takes its locks again. One that another has taken meanwhile is lost. */
    private void renew() throws SQLException {
        if (session != null && session.isValid(5)) {
            return;
        }
        drop();
        session = server.connect();
        try (Statement statement = session.createStatement()) {
            statement.execute("SET idle_session_timeout = '30s'");
        }
        for (List<Integer> key : List.copyOf(mine)) {
            if (!call("pg_try_advisory_lock", key)) {
                mine.remove(key);
            }
        }
    }

    private synchronized void renewIfHolding() {
        try {
            if (!mine.isEmpty() && !closed) {
                renew();
            }
        } catch (SQLException e) {
            drop();
        }
    }

    private void drop() {
        JdbcUtils.closeConnection(session);
        session = null;
    }

    @Override
    public synchronized void close() {
        closed = true;
        drop();
    }
}
