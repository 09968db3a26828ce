package dev.benares.runner.database.backup;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.database.h2.H2;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A user's SQL on the public views. It is asked of a private copy, by a user who may only read those views, so it can change
 * nothing and keeps no solve waiting.
 */
public final class ViewQuery {
    public static final List<String> VIEWS = List.of("runs", "timings", "moves");

    private static final int MOST_ROWS = 1_000_000;

    private ViewQuery() {}

    /** The names of the columns, and the rows. A count is a {@link BigInteger}. */
    public record Answer(List<String> columns, List<@Nullable Object[]> rows) {}

    public static Answer of(Database database, String sql) {
        try (Scratch scratch = Scratch.temporary()) {
            database.copyTo(scratch.draft().path());
            String url = "jdbc:h2:file:" + scratch.resolve("draft") + ";TRACE_LEVEL_FILE=0;MAX_COMPACT_TIME=0";
            try (Connection owner = H2.connect(url, DatabaseFile.USER);
                    Statement statement = owner.createStatement()) {
                markDead(database, new JdbcTemplate(new SingleConnectionDataSource(owner, true)));
                statement.execute(
                        "CREATE USER reader PASSWORD ''; GRANT SELECT ON " + String.join(", ", VIEWS) + " TO reader");
                try (Connection reader = H2.connect(url.replaceFirst(";TRACE.*", ""), "reader")) {
                    return ask(reader, sql);
                }
            }
        } catch (IOException | SQLException e) {
            throw new DatabaseException(
                    "Cannot make a copy to query: " + FileErrors.reason(e)
                            + ". Make room in the folder for temporary files.",
                    e);
        }
    }

    /** A run that has ended since the copy was made was alive in it. */
    private static void markDead(Database database, JdbcTemplate copy) {
        List<Long> dead = database.reading(() ->
                database
                        .sql("SELECT id FROM run WHERE status IN ('running', 'interrupted')")
                        .query(Long.class)
                        .list()
                        .stream()
                        .filter(run -> !database.isHeld(Holdable.RUN, run))
                        .toList());
        dead.forEach(
                run -> copy.update("UPDATE run SET status = 'interrupted' WHERE id = ? AND status = 'running'", run));
    }

    private static Answer ask(Connection reader, String sql) {
        try (Statement statement = reader.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> columns = new ArrayList<>();
            for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                String label = rows.getMetaData().getColumnLabel(column);
                columns.add(sql.contains("\"" + label + "\"") ? label : label.toLowerCase(Locale.ROOT));
            }
            List<@Nullable Object[]> all = new ArrayList<>();
            while (rows.next()) {
                if (all.size() == MOST_ROWS) {
                    throw new BadInputException(
                            "The answer has over a million rows. Add a LIMIT, or use 'benares db --snapshot FILE' with an SQL client.");
                }
                @Nullable Object[] row = new Object[columns.size()];
                for (int column = 0; column < row.length; column++) {
                    Object value = rows.getObject(column + 1);
                    row[column] = value instanceof BigDecimal number
                            ? number.scale() <= 0 ? number.toBigInteger() : number
                            : value == null || value instanceof Number || value instanceof Boolean
                                    ? value
                                    : rows.getString(column + 1);
                }
                all.add(row);
            }
            return new Answer(columns, all);
        } catch (SQLException e) {
            throw new BadInputException(
                    "Cannot answer that: "
                            + String.valueOf(e.getMessage())
                                    .replaceFirst("(?s)(; SQL statement:| \\[\\d+-\\d+]$).*", "")
                            + ". Give one SELECT on the views " + String.join(", ", VIEWS) + ".",
                    e);
        }
    }
}
