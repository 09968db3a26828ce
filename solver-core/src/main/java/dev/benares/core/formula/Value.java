package dev.benares.core.formula;

/** What is known of an expression, some of whose terms may be yet to be measured. */
record Value(Real number, Known known) {
    static final Value SOME_WHOLE = new Value(Arithmetic.ZERO, Known.BUT_FOR_A_WHOLE);
    static final Value UNKNOWN = new Value(Arithmetic.ZERO, Known.NOT_AT_ALL);

    enum Known {
        EXACTLY,
        /** It differs from {@code number} by a whole number, as a(n-1) + 1/2 does from 1/2. */
        BUT_FOR_A_WHOLE,
        NOT_AT_ALL
    }

    static Value exactly(Real number) {
        return new Value(number, Known.EXACTLY);
    }

    boolean isExact() {
        return known == Known.EXACTLY;
    }

    boolean isUnknown() {
        return known == Known.NOT_AT_ALL;
    }
}
