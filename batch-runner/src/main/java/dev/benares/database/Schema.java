package dev.benares.database;

import dev.benares.moves.BadInputException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** Makes sure that a database has this version's schema. Flyway is loaded only when there is something to do. */
final class Schema {
    /** The number of the last migration. A test holds it to the files. */
    static final int VERSION = 4;

    private Schema() {}

    /** The number of the last migration that was applied. */
    static int versionOf(Connection connection, DatabaseFile file) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("""
                        SELECT (SELECT COUNT(*) FROM attempt WHERE run_id IS NULL),
                               MAX(CAST(SUBSTRING("version" FROM 1 FOR POSITION('.' IN "version" || '.') - 1) AS INTEGER))
                        FROM "flyway_schema_history" WHERE "success"
                        """)) {
            rows.next();
            int version = rows.getInt(2);
            if (version > VERSION) {
                throw new BadInputException(file + " was written by a newer Benares (format " + version
                        + "; this one knows up to " + VERSION + "). Upgrade Benares, or choose another path.");
            }
            return version;
        } catch (java.sql.SQLSyntaxErrorException e) {
            throw DatabaseFile.notOurs(file.path());
        }
    }

    static void migrate(DataSource source) {
        Flyway.configure()
                .dataSource(source)
                .locations("classpath:db/migration")
                .load()
                .migrate();
    }
}
