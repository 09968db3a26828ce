package dev.benares.runner.database.backup;

import static java.util.Objects.requireNonNull;

import dev.benares.runner.database.file.Temporaries;
import dev.benares.runner.database.h2.ResultFiles;
import dev.benares.runner.threads.Poll;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.apache.commons.logging.LogFactory;

/**
 * Cancels a query whose temporary files outgrow a limit. A limit on the answer's rows cannot do that: H2 builds all that it
 * must sort, and all of a subquery, before it counts any.
 */
final class QueryRoom implements AutoCloseable {
    /** Enough to sort several million rows. */
    private static final long LEAST_BYTES = 256 << 20;

    /** So that a query may sort every row of a database of any size. */
    private static final int TIMES_THE_DATABASE = 10;

    private final Statement query;
    private final ResultFiles results;
    private final Path copy;
    private final long copyBytes;
    private final long bytes;
    private volatile boolean exceeded;
    private volatile boolean closed;

    /** {@code copy} is the file that is queried. The query's other files are kept beside it, so that they go with it. */
    QueryRoom(Statement query, Path copy, long bytes) throws SQLException {
        this.query = query;
        this.results = new ResultFiles(query.getConnection());
        this.copy = copy;
        this.copyBytes = copy.toFile().length();
        this.bytes = bytes;
        Poll.inBackground("benares-query", Duration.ofMillis(50), () -> closed, this::cancelIfExceeded);
    }

    /** The limit for a database of some size. It leaves half of the free space to others. */
    static long bytesFor(long database, long free) {
        return Math.min(LEAST_BYTES + TIMES_THE_DATABASE * database, free / 2);
    }

    private void cancelIfExceeded() {
        // The copy itself grows by the CLOBs and BLOBs that a query makes.
        long used = results.gatherIn(requireNonNull(copy.getParent()))
                + copy.toFile().length()
                - copyBytes;
        if (used > bytes) {
            exceeded = true;
            stop();
        }
    }

    private void stop() {
        try {
            query.cancel();
        } catch (SQLException e) {
            LogFactory.getLog(QueryRoom.class).info("The query has ended by itself", e);
        }
        // H2 heeds no cancellation while it writes out the rows that it had in memory, however wide they are.
        results.discard();
    }

    boolean isExceeded() {
        return exceeded;
    }

    boolean isClosed() {
        return closed;
    }

    /** Stops the query if it still runs, as it does when a signal ends the process. */
    @Override
    public void close() {
        closed = true;
        stop();
        Temporaries.remove(this);
    }
}
