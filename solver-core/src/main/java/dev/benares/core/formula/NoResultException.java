package dev.benares.core.formula;

/** Ends the working out of a formula at one size. Its message completes "The prediction …". */
final class NoResultException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The first three leave the formula without a value. With the others it has one, which is no count. */
    enum Reason {
        MISSING_TERM,
        TERM_NOT_EARLIER,
        UNDEFINED,
        NOT_WHOLE,
        TOO_LARGE,
        UNUSABLE;

        boolean meansNoValue() {
            return this == MISSING_TERM || this == TERM_NOT_EARLIER || this == UNDEFINED;
        }
    }

    private final Reason reason;

    NoResultException(Reason reason, String why) {
        super(why, null, false, false);
        this.reason = reason;
    }

    static NoResultException tooLarge() {
        return new NoResultException(Reason.TOO_LARGE, "is too large to work out");
    }

    Reason reason() {
        return reason;
    }

    String why() {
        return String.valueOf(getMessage());
    }
}
