package dev.benares.runner.database;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;
import org.springframework.jdbc.core.ResultSetExtractor;

/** Carries all that matters from one kind of database to the other. Both must have this version's schema. */
public final class TableCopy {
    /** Parents first. A test holds this list to the schema. */
    static final List<String> TABLES = List.of(
            "run",
            "run_counter",
            "attempt",
            "chunk",
            "segment",
            "move_page",
            "move_row",
            "board_page",
            "census_levels",
            "census_cursor",
            "worker_share",
            "event",
            "solution",
            "schedule",
            "firing",
            "receiver",
            "trouble");

    private static final int BATCH = 200;

    private TableCopy() {}

    /** Call it within a transaction of the source. */
    public static void replaceAll(Database from, Database to) {
        to.atomically(() -> {
            // The frameworks' own rows refer to runs and schedules by id, and are not needed to go on.
            Stream.concat(Stream.of("batch_job_instance", "scheduled_tasks"), TABLES.stream())
                    .forEach(table -> to.jdbc().update("DELETE FROM " + table));
            TABLES.forEach(table -> copy(table, from, to));
            for (String table : List.of("schedule", "firing")) {
                to.jdbc()
                        .execute("ALTER TABLE " + table + " ALTER COLUMN id RESTART WITH "
                                + to.jdbc()
                                        .queryForObject("SELECT COALESCE(MAX(id), 0) + 1 FROM " + table, Long.class));
            }
        });
    }

    private static void copy(String table, Database from, Database to) {
        JdbcTemplate reader = new JdbcTemplate(from.source());
        reader.setFetchSize(BATCH);
        reader.query("SELECT * FROM " + table, (ResultSetExtractor<int[]>) rows -> {
            ResultSetMetaData columns = rows.getMetaData();
            StringJoiner names = new StringJoiner(", ");
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                names.add(columns.getColumnName(column));
            }
            String insert = "INSERT INTO " + table + " (" + names + ") VALUES (?"
                    + ", ?".repeat(columns.getColumnCount() - 1) + ")";
            return to.jdbc().execute(insert, (PreparedStatementCallback<int[]>) statement -> {
                for (long count = 1; rows.next(); count++) {
                    for (int column = 1; column <= columns.getColumnCount(); column++) {
                        statement.setObject(column, value(rows, column, columns.getColumnType(column)));
                    }
                    statement.addBatch();
                    if (count % BATCH == 0) {
                        statement.executeBatch();
                    }
                }
                return statement.executeBatch();
            });
        });
    }

    private static @Nullable Object value(ResultSet row, int column, int type) throws SQLException {
        return switch (type) {
            case Types.BLOB -> row.getBytes(column);
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> row.getObject(column, OffsetDateTime.class);
            default -> row.getObject(column);
        };
    }
}
