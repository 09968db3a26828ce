package dev.benares.runner.database;

import java.io.IOException;

/** The system refused a write to the database's file, as it does on a full disk or past a quota. */
public final class WriteFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    /** It keeps the words of its cause, and takes its place as the innermost. */
    public WriteFailedException(IOException cause) {
        super(cause.getMessage());
        addSuppressed(cause);
    }
}
