package dev.benares.runner.database.backup;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.database.file.Temporaries;
import dev.benares.runner.database.h2.H2;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A private copy of a database, open to a user who may only read the public views. */
record QueryCopy(Connection reader) implements AutoCloseable {
    /** H2 writes this many rows to the disk at once, and heeds no cancellation meanwhile. Its default grows with the heap. */
    private static final int ROWS_IN_MEMORY = 10_000;

    static QueryCopy of(Database database, Scratch scratch) throws IOException, SQLException {
        database.copyTo(scratch.draft().path());
        Disk.keepToOwner(scratch.draft().path());
        String url = "jdbc:h2:file:" + scratch.resolve("draft") + ";IFEXISTS=TRUE";
        try (Connection owner =
                H2.connect(url + ";TRACE_LEVEL_FILE=0;MAX_COMPACT_TIME=0;DB_CLOSE_ON_EXIT=FALSE", DatabaseFile.USER)) {
            JdbcTemplate copy = new JdbcTemplate(new SingleConnectionDataSource(owner, true));
            markDead(database, copy, "run", Holdable.RUN);
            markDead(database, copy, "job", Holdable.JOB);
            copy.execute("SET MAX_MEMORY_ROWS " + ROWS_IN_MEMORY);
            copy.execute("CREATE USER reader PASSWORD ''; GRANT SELECT ON " + String.join(", ", ViewQuery.VIEWS) + ", "
                    + String.join(", ", ViewQuery.BATCH_TABLES) + " TO reader");
            return Temporaries.add(new QueryCopy(H2.connect(url, "reader")));
        }
    }

    /** A run or a job that has ended since the copy was made was alive in it. */
    private static void markDead(Database database, JdbcTemplate copy, String table, Holdable kind) {
        List<Long> dead = database.reading(() -> database
                .sql("SELECT id FROM " + table + " WHERE status IN ('running', 'interrupted')")
                .query(Long.class)
                .list()
                .stream()
                .filter(id -> !database.isHeld(kind, id))
                .toList());
        dead.forEach(id ->
                copy.update("UPDATE " + table + " SET status = 'interrupted' WHERE id = ? AND status = 'running'", id));
    }

    /** Closing the last connection cancels its query, and makes H2 remove the files that held the query's rows. */
    @Override
    public synchronized void close() throws SQLException {
        reader.close();
        Temporaries.remove(this);
    }
}
