package dev.benares.runner.database.file;

import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.commons.logging.LogFactory;

/** What keeps files in the system's folder for temporary files, and so must be closed even when a signal ends the process. */
public final class Temporaries {
    private static final Deque<AutoCloseable> OPEN = new ConcurrentLinkedDeque<>();

    private Temporaries() {}

    public static Path folder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** It must bear being closed twice, and while another thread uses it. */
    public static <T extends AutoCloseable> T add(T temporary) {
        OPEN.push(temporary);
        return temporary;
    }

    public static void remove(AutoCloseable closed) {
        OPEN.remove(closed);
    }

    /** The newest first. Call it only as the last act of the process. */
    public static void closeAll() {
        for (AutoCloseable temporary : OPEN) {
            try {
                temporary.close();
            } catch (Exception e) {
                LogFactory.getLog(Temporaries.class).info("A temporary file is left", e);
            }
        }
    }
}
