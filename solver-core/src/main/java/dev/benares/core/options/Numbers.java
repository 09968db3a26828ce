package dev.benares.core.options;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as people type them: 1000000, 1,000,000, 1_000_000, 1e6, 2^40, 2^63-1. */
public final class Numbers {
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d+(_\\d+)*|\\d{1,3}(,\\d{3})+)(\\.0)?");
    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d+(\\.\\d+)?[eE]\\+?\\d{1,3}");
    private static final Pattern POWER = Pattern.compile("(\\d+) *\\^ *(\\d{1,3})(?: *([+-]) *([^+-]+))?");
    private static final int MAX_LENGTH = 100;

    private Numbers() {}

    public static BigInteger parse(String typed) {
        String text = typed.strip();
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "A number of " + text.length() + " characters is too long. Keep it to " + MAX_LENGTH + ".");
        }
        Matcher power = POWER.matcher(text);
        if (PLAIN.matcher(text).matches()) {
            return new BigInteger(text.replaceAll("[,_]|\\.0", ""));
        } else if (SCIENTIFIC.matcher(text).matches()
                && new BigDecimal(text).stripTrailingZeros().scale() <= 0) {
            return new BigDecimal(text).toBigIntegerExact();
        } else if (power.matches()) {
            BigInteger base = new BigInteger(power.group(1)).pow(Integer.parseInt(power.group(2)));
            BigInteger offset = power.group(4) == null ? ZERO : parse(power.group(4));
            return "-".equals(power.group(3)) ? base.subtract(offset) : base.add(offset);
        }
        throw new BadInputException(
                "'" + typed + "' is not a whole number. Write it as 1000000, 1,000,000, 1e6 or 2^20-1.");
    }

    /** Also takes a fraction, such as 0.5 or 1e-3. */
    public static BigDecimal parsePositive(String typed) {
        boolean decimal = typed.strip().matches("\\d{0,30}\\.?\\d{1,30}([eE][+-]?\\d{1,2})?");
        BigDecimal number = decimal ? new BigDecimal(typed.strip()) : new BigDecimal(parse(typed));
        if (number.signum() <= 0 || Double.isInfinite(number.doubleValue())) {
            throw new BadInputException("'" + typed + "' is out of range. Give a number above 0, such as 0.5 or 1e9.");
        }
        return number;
    }

    public static int parseInt(String typed) {
        BigInteger number = parse(typed);
        if (number.bitLength() >= Integer.SIZE) {
            throw new BadInputException("'" + typed + "' is far out of range here. Choose a smaller number.");
        }
        return number.intValue();
    }

    /** The number that something is counted from. */
    public static int parseOrigin(String typed) {
        if (!typed.strip().matches("[01]")) {
            throw new BadInputException("Cannot count from " + typed + ". Choose 0 or 1.");
        }
        return Integer.parseInt(typed.strip());
    }
}
