package dev.benares.runner.database.backup;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.TableCopy;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.database.file.Temporaries;
import dev.benares.runner.database.h2.H2;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * A user's SQL on the public views. It is asked of a private copy, by a user who may only read those views, so it can change
 * nothing and keeps no solve waiting.
 */
public final class ViewQuery {
    public static final List<String> VIEWS = List.of("runs", "timings", "moves", "jobs");

    /** Spring Batch's own tables can be read too. */
    static final List<String> BATCH_TABLES = TableCopy.TABLES.stream()
            .filter(table -> table.startsWith("batch_"))
            .toList();

    private static final int MOST_ROWS = 1_000_000;
    private static final String ONE_SELECT = "Give one SELECT on the views " + String.join(", ", VIEWS) + ".";
    private static final String CLIENT = "use 'benares db --snapshot FILE' with an SQL client.";

    private ViewQuery() {}

    /** The names of the columns, and the rows. A count is a {@link BigInteger}, and every number is finite. */
    public record Answer(List<String> columns, List<@Nullable Object[]> rows) {}

    public static Answer of(Database database, String sql) {
        try (Scratch scratch = Scratch.temporary();
                QueryCopy copy = QueryCopy.of(database, scratch)) {
            DatabaseFile file = scratch.draft();
            return ask(copy.reader(), file.path(), sql, QueryRoom.bytesFor(file.size(), file.freeSpace()));
        } catch (IOException | SQLException e) {
            throw new DatabaseException(
                    "Cannot make a copy to query: " + FileErrors.reason(e)
                            + ". Make room in the folder for temporary files.",
                    e);
        }
    }

    /** {@code copy} is the file that the reader has open. {@code roomBytes} limits the temporary files that the query may fill on the way. */
    static Answer ask(Connection reader, Path copy, String sql, long roomBytes) throws SQLException {
        try (Statement statement =
                        reader.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
                QueryRoom room = Temporaries.add(new QueryRoom(statement, copy, roomBytes))) {
            try {
                if (!H2.isOneStatement(reader, sql)) {
                    throw new BadInputException("That is more than one statement. " + ONE_SELECT);
                }
                statement.setMaxRows(MOST_ROWS + 1);
                return read(statement.executeQuery(sql), sql);
            } catch (SQLException e) {
                if (room.isExceeded()) {
                    throw new BadInputException(
                            "The query needs over " + Figures.bytes(BigInteger.valueOf(roomBytes))
                                    + " of temporary files. Give each join a condition, ask for less, or " + CLIENT,
                            e);
                }
                throw room.isClosed() ? stopped(e) : refusal(e);
            }
        }
    }

    private static DatabaseException stopped(SQLException cause) {
        return new DatabaseException("The query was stopped.", cause);
    }

    private static RuntimeException refusal(SQLException cause) {
        return switch (cause.getErrorCode()) {
            case ErrorCode.STATEMENT_WAS_CANCELED -> stopped(cause);
            case ErrorCode.OUT_OF_MEMORY ->
                new BadInputException(
                        "The query needs more memory than Java may use. Give each join a condition, ask for less, or allow more, as in JAVA_OPTS=-Xmx4g.");
            default ->
                new BadInputException(
                        "Cannot answer that: "
                                + String.valueOf(cause.getMessage())
                                        .replaceFirst("(?s)(; SQL statement:| \\[\\d+-\\d+]$).*", "")
                                + ". " + ONE_SELECT,
                        cause);
        };
    }

    private static Answer read(ResultSet rows, String sql) throws SQLException {
        if (rows.absolute(MOST_ROWS + 1)) {
            throw new BadInputException("The answer has over a million rows. Add a LIMIT, or " + CLIENT);
        }
        rows.beforeFirst();
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            String label = rows.getMetaData().getColumnLabel(column);
            columns.add(sql.contains("\"" + label + "\"") ? label : label.toLowerCase(Locale.ROOT));
        }
        List<@Nullable Object[]> all = new ArrayList<>();
        while (rows.next()) {
            @Nullable Object[] row = new Object[columns.size()];
            for (int column = 0; column < row.length; column++) {
                row[column] = cell(rows, column + 1);
            }
            all.add(row);
        }
        return new Answer(columns, all);
    }

    private static @Nullable Object cell(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value instanceof BigDecimal number) {
            return number.scale() <= 0 ? number.toBigInteger() : number;
        }
        boolean finite = value instanceof Number number && Double.isFinite(number.doubleValue());
        return finite || value instanceof Boolean ? value : row.getString(column);
    }
}
