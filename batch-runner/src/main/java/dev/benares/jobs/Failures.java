package dev.benares.jobs;

/** Finds, under the frameworks' wrappings, what a user needs to know of a failure. */
public final class Failures {
    private Failures() {}

    /** The outermost cause that is the product's own, or else the innermost. */
    public static Throwable telling(Throwable failure) {
        Throwable cause = failure;
        while (!isOurs(cause) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** One line. */
    public static String describe(Throwable failure) {
        Throwable cause = telling(failure);
        String text = isOurs(cause) ? String.valueOf(cause.getMessage()) : cause.toString();
        return isOurs(cause) ? text : text.lines().findFirst().orElse(text);
    }

    public static boolean isOurs(Throwable failure) {
        return failure.getClass().getPackageName().startsWith("dev.benares");
    }
}
