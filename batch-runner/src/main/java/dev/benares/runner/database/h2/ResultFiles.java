package dev.benares.runner.database.h2;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.apache.commons.logging.LogFactory;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.util.TempFileDeleter;

/**
 * The files in which one database keeps the rows of a query that outgrow its memory. H2 makes them in the system's folder
 * for temporary files, among those of other processes, and has no setting for another folder.
 */
public final class ResultFiles {
    /** It lists the files, and is locked while H2 adds or removes one. */
    private final TempFileDeleter deleter;

    public ResultFiles(Connection connection) throws SQLException {
        SessionLocal session =
                (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        this.deleter = session.getDatabase().getTempFileDeleter();
    }

    /** Moves the new ones into a folder, where H2 goes on writing them and later removes them. Returns the size of all. */
    public long gatherIn(Path folder) {
        long bytes = 0;
        synchronized (deleter) {
            try {
                for (Object entry : ((Map<?, ?>) field(deleter, "refMap").get(deleter)).values()) {
                    // The other entries are the bare names of files that hold no rows.
                    if (entry instanceof AutoCloseable) {
                        Field name = field(entry, "fileName");
                        Path file = moved(Path.of((String) name.get(entry)), folder);
                        name.set(entry, file.toString());
                        bytes += file.toFile().length();
                    }
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("This version of H2 lists its temporary files in another way", e);
            }
        }
        return bytes;
    }

    /** Where the file is afterwards. */
    private static Path moved(Path file, Path folder) {
        Path target = folder.resolve(requireNonNull(file.getFileName()));
        try {
            return file.equals(target) ? file : Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LogFactory.getLog(ResultFiles.class).info("Cannot move " + file, e);
            return file;
        }
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Closes and removes them all, so that a query fails at its next use of one. */
    public void discard() {
        deleter.deleteAll();
    }
}
