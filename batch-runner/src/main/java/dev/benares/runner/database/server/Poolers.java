package dev.benares.runner.database.server;

import dev.benares.core.moves.BadInputException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;

/** Runs are held by the locks of a session, so a pooler must not hand one session to several clients. */
final class Poolers {
    private Poolers() {}

    /** In transaction mode, a second client takes the session that the first has just left, or the first gets another. */
    static void refuseSharedSessions(Server server, Connection first) throws SQLException {
        int session = sessionOf(first);
        if (session == first.unwrap(PGConnection.class).getBackendPID()) {
            return;
        }
        try (Connection second = server.connect()) {
            second.setAutoCommit(false);
            if (sessionOf(second) == session || sessionOf(first) != session) {
                throw new BadInputException(
                        server + " is behind a pooler that shares sessions, such as PgBouncer in transaction mode,"
                                + " where two processes could take one run. Set pool_mode = session, or connect to PostgreSQL directly.");
            }
        }
    }

    private static int sessionOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
