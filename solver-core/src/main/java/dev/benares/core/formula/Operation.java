package dev.benares.core.formula;

import static dev.benares.core.formula.Arithmetic.ONE;
import static dev.benares.core.formula.Arithmetic.ZERO;

import dev.benares.core.formula.NoResultException.Reason;
import java.math.BigInteger;
import java.util.Optional;

/** What each sign and function of a formula means. */
enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    /** The remainder has the sign of the divisor. */
    MOD,
    POWER,
    MIN,
    MAX,
    BINOMIAL,
    FLOOR,
    CEILING,
    /** A half goes up. */
    ROUND,
    ABS,
    SQRT,
    /** Its operand where that is whole, and no value elsewhere. */
    WHOLE;

    private static final Real HALF = new Real.Fraction(BigInteger.ONE, BigInteger.TWO);

    boolean takesOneOperand() {
        return isAlwaysWhole() || this == ABS || this == SQRT;
    }

    boolean isAlwaysWhole() {
        return this == FLOOR || this == CEILING || this == ROUND || this == WHOLE;
    }

    /** An operation with one operand ignores {@code y}. */
    Real apply(Arithmetic math, Real x, Real y) {
        return switch (this) {
            case ADD -> math.add(x, y);
            case SUBTRACT -> math.subtract(x, y);
            case MULTIPLY -> math.multiply(x, y);
            case DIVIDE -> math.divide(x, y);
            case MOD -> math.subtract(x, math.multiply(y, Real.of(math.floor(math.divide(x, y)))));
            case POWER -> power(math, x, y);
            case MIN -> math.compare(x, y) <= 0 ? x : y;
            case MAX -> math.compare(x, y) >= 0 ? x : y;
            case BINOMIAL -> binomial(math, x, wholeOrUndefined(math, y));
            case FLOOR -> Real.of(math.floor(x));
            case CEILING -> Real.of(math.ceiling(x));
            case ROUND -> Real.of(math.floor(math.add(x, HALF)));
            case ABS -> math.sign(x) < 0 ? math.negate(x) : x;
            case SQRT -> math.sqrt(x);
            case WHOLE -> Real.of(wholeOrUndefined(math, x));
        };
    }

    static BigInteger wholeOrUndefined(Arithmetic math, Real x) {
        return math.whole(x)
                .orElseThrow(() -> new NoResultException(
                        Reason.UNDEFINED, "has " + math.describe(x) + " where it needs a whole number"));
    }

    /** Half an exponent is a square root. No other root can be held exactly. */
    private static Real power(Arithmetic math, Real base, Real exponent) {
        return math.whole(exponent)
                .map(times -> math.power(base, times))
                .or(() -> math.whole(math.add(exponent, exponent)).map(times -> math.power(math.sqrt(base), times)))
                .orElseThrow(() -> new NoResultException(
                        Reason.UNUSABLE,
                        "has an exponent of " + math.describe(exponent) + ", which is neither whole nor a half"));
    }

    /** The product x(x-1)…(x-k+1)/k!, for any x, and 0 for a negative k. */
    private static Real binomial(Arithmetic math, Real x, BigInteger k) {
        Optional<BigInteger> rest = math.whole(x).map(top -> top.subtract(k));
        boolean negative = math.sign(x) < 0;
        if (negative && rest.filter(number -> number.signum() >= 0).isPresent()) {
            // Some authors take binomial(-1, -1) as 0, and others as 1.
            throw new NoResultException(Reason.UNDEFINED, "takes a binomial of two negative numbers");
        }
        BigInteger factors = negative ? k : k.min(rest.orElse(k));
        if (factors.signum() < 0) {
            return ZERO;
        }
        Real falling = ONE;
        Real factorial = ONE;
        for (long i = 0; factors.compareTo(BigInteger.valueOf(i)) > 0; i++) {
            falling = math.multiply(falling, math.add(x, Real.of(-i)));
            factorial = math.multiply(factorial, Real.of(i + 1));
        }
        return math.divide(falling, factorial);
    }
}
