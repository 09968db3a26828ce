package dev.benares.database;

import java.io.IOException;

/** Work on a file itself. */
@FunctionalInterface
interface FileWork {
    void run() throws IOException;
}
