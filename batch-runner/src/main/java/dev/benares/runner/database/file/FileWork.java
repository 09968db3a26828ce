package dev.benares.runner.database.file;

import java.io.IOException;

/** Work on a file itself. */
@FunctionalInterface
public interface FileWork {
    void run() throws IOException;
}
