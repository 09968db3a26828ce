package dev.benares.core.moves;

/** Moves that are not what they should be. The message names the first illegal move, or else the range. */
public final class MismatchException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MismatchException(String message) {
        super(message);
    }

    public MismatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
