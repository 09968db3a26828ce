package dev.benares.runner.database;

/** Another live process is working on what was asked for. */
public class BusyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BusyException(String message) {
        super(message);
    }
}
