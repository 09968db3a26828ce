package dev.benares.core.moves;

/** Input that cannot be used. The message gives the value and the remedy, and is meant for the user as it stands. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST = 600;

    public BadInputException(String message) {
        super(shortened(message));
    }

    public BadInputException(String message, Throwable cause) {
        super(shortened(message), cause);
    }

    /** A message quotes its input, which may be megabytes long. Its start and its remedy are kept. */
    public static String shortened(String message) {
        String text = message.length() > 2 * LONGEST
                ? message.substring(0, LONGEST) + "..." + message.substring(message.length() - LONGEST)
                : message;
        return text.replaceAll("(\\S{300})\\S{20,}", "$1...");
    }

    public static BadInputException zeroBytes() {
        return new BadInputException(
                "It holds zero bytes, as UTF-16 without a byte order mark does. Save it as UTF-8 text.");
    }
}
