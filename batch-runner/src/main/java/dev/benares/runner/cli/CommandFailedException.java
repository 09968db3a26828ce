package dev.benares.runner.cli;

/** A command could not do what was asked, through no fault of its input. The message is meant for the user. */
public final class CommandFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandFailedException(String message) {
        super(message);
    }
}
