package dev.benares.runner.store;

/** A run whose own row cannot be read. Every other run can still be served. */
public final class DamagedRunException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long id;
    private final String damage;

    DamagedRunException(long id, RuntimeException cause) {
        super(
                "Run " + id + " is damaged: " + firstSentence(cause) + " Mend it with 'benares verify " + id
                        + " --repair', or remove it with 'benares delete " + id + "'.",
                cause);
        this.id = id;
        this.damage = firstSentence(cause);
    }

    /** What follows it is advice for someone who has mistyped. */
    private static String firstSentence(RuntimeException cause) {
        if (cause instanceof NumberFormatException || cause instanceof ArithmeticException) {
            return "A figure in its row cannot be read.";
        }
        return String.valueOf(cause.getMessage()).replaceFirst("(?s)\\.( .*)?$", "") + ".";
    }

    public long id() {
        return id;
    }

    public String damage() {
        return damage;
    }
}
