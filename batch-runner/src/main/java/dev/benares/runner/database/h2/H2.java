package dev.benares.runner.database.h2;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Optional;
import org.h2.command.CommandContainer;
import org.h2.command.CommandInterface;
import org.h2.engine.Constants;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.h2.mvstore.MVStoreException;

/**
 * The way to H2's internals. This package relies on its private fields and its file format, so run the power cuts before
 * changing {@link #VERSION}.
 */
public final class H2 {
    public static final String VERSION = "2.4.240";

    private static final byte[] HEADER = "H:2,".getBytes(US_ASCII);

    private H2() {}

    /** Without the driver manager, which would load every driver. */
    public static Connection connect(String url, String user) throws SQLException {
        return new JdbcConnection(url, null, user, "", false);
    }

    /** The start of a URL that reaches a file through {@link OrderedChannel}. */
    public static String urlOf(String pathWithoutSuffix) {
        return "jdbc:h2:file:" + OrderedPath.nameOf(pathWithoutSuffix);
    }

    public static boolean hasHeader(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(HEADER.length), HEADER);
        }
    }

    /** H2 would run every statement of a text, and answer only the first. */
    public static boolean isOneStatement(Connection connection, String sql) throws SQLException {
        try (CommandInterface command =
                connection.unwrap(JdbcConnection.class).getSession().prepareCommand(sql)) {
            return command instanceof CommandContainer;
        } catch (DbException e) {
            throw e.getSQLException();
        }
    }

    /** Where a compaction writes the file's successor. */
    public static Path compactionOf(Path file) {
        return Path.of(file + Constants.SUFFIX_MV_STORE_TEMP_FILE);
    }

    /** Whether someone else has changed the file's length under H2 since this was last asked. */
    public static boolean wasOverwritten(Path file) {
        return OrderedChannel.wasOverwritten(file);
    }

    /** The share of the open file that is not dead space. */
    public static double liveShare(Statement statement) throws SQLException {
        double share = 1;
        try (ResultSet percentages = statement.executeQuery(
                "SELECT setting_value FROM information_schema.settings WHERE setting_name IN ('info.FILL_RATE', 'info.CHUNKS_FILL_RATE')")) {
            while (percentages.next()) {
                share *= percentages.getInt(1) / 100.0;
            }
        }
        return share;
    }

    /** Whether a closed file has lost its end. It was {@code markedLength} long when it was last synced. */
    public static boolean isCutShort(Path file, long markedLength) throws IOException {
        // A file without a last commit is locked or beyond opening, and opening it says which.
        Optional<StoreHeader.Commit> last = StoreHeader.lastCommitOf(file);
        if (last.isEmpty()) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file)) {
            StoreHeader header = StoreHeader.of(channel);
            return last.get().version() < header.version()
                    || (Files.size(file) < markedLength && !header.isOfClosedFile());
        } catch (MVStoreException e) {
            // The header's first copy is damaged, and H2 has used the second.
            return Files.size(file) < markedLength;
        }
    }
}
