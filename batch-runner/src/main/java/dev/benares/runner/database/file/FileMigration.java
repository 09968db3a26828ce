package dev.benares.runner.database.file;

import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Schema;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Brings a scratch file to a format, making it if need be. */
public final class FileMigration {
    private FileMigration() {}

    /** {@code then} may add rows before the file is compacted. Returns what {@link Schema#migrate} does. */
    public static List<String> run(DatabaseFile draft, int format, Consumer<JdbcTemplate> then) {
        try (SingleConnectionDataSource source =
                new SingleConnectionDataSource(draft.creatingUrl(), DatabaseFile.USER, "", true)) {
            List<String> removedPasswords = Schema.migrate(source, "BLOB", format);
            then.accept(new JdbcTemplate(source));
            // The migrations leave megabytes of dead space, which may also hold what was deleted before them.
            try (Statement statement = source.getConnection().createStatement()) {
                statement.execute("SHUTDOWN COMPACT");
            }
            return removedPasswords;
        } catch (SQLException e) {
            throw new DatabaseException(
                    "Cannot write " + draft + ": " + FileErrors.rootReason(e) + ". Is its disk full?", e);
        }
    }
}
