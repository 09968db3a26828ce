package dev.benares.core.moves;

/** Input that cannot be used. The message gives the value and the remedy, and is meant for the user as it stands. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    public static BadInputException zeroBytes() {
        return new BadInputException(
                "It holds zero bytes, as UTF-16 without a byte order mark does. Save it as UTF-8 text.");
    }
}
