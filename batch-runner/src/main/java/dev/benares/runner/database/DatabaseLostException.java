package dev.benares.runner.database;

/** The file, or its lock file, was taken from under a process that was using it. That process must end. */
public final class DatabaseLostException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DatabaseLostException(String message) {
        super(message);
    }
}
