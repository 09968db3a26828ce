package dev.benares.runner.database.backup;

import dev.benares.runner.database.file.Temporaries;
import dev.benares.runner.database.h2.H2;
import dev.benares.runner.threads.Poll;
import java.io.File;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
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

    private final List<File> ofOthers = H2.resultFilesIn(Temporaries.folder());
    private final Statement query;
    private final long bytes;
    private volatile boolean exceeded;
    private volatile boolean closed;

    QueryRoom(Statement query, long bytes) {
        this.query = query;
        this.bytes = bytes;
        Poll.inBackground("benares-query", Duration.ofMillis(50), () -> closed, this::cancelIfExceeded);
    }

    /** The limit for a database of some size. It leaves half of the free space to others. */
    static long bytesFor(long database, long free) {
        return Math.min(LEAST_BYTES + TIMES_THE_DATABASE * database, free / 2);
    }

    private void cancelIfExceeded() {
        long used = H2.resultFilesIn(Temporaries.folder()).stream()
                .filter(file -> !ofOthers.contains(file))
                .mapToLong(File::length)
                .sum();
        if (used > bytes) {
            exceeded = true;
            try {
                query.cancel();
            } catch (SQLException e) {
                LogFactory.getLog(QueryRoom.class).info("The query has ended by itself", e);
            }
        }
    }

    boolean isExceeded() {
        return exceeded;
    }

    @Override
    public void close() {
        closed = true;
    }
}
