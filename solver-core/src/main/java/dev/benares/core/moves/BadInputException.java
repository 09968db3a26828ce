package dev.benares.core.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Input that cannot be used. The message gives the value and the remedy, and is meant for the user as it stands. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST = 600;

    private final ArrayList<String> options = new ArrayList<>();

    public BadInputException(String message) {
        super(shortened(message));
    }

    /** It is about the same options as its cause. */
    public BadInputException(String message, Throwable cause) {
        super(shortened(message), cause);
        if (cause instanceof BadInputException refusal) {
            options.addAll(refusal.options);
        }
    }

    /** The names of the options that it is about. The first of them that the user gave is the one to change. */
    public List<String> options() {
        return List.copyOf(options);
    }

    /** Adds an option's name, after those that it has. */
    public BadInputException about(String option) {
        options.add(option);
        return this;
    }

    /** Does some work with an option's value. Whatever that refuses is about the option. */
    public static <T> T checking(String option, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw e.about(option);
        }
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
