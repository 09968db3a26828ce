package dev.benares.core.runs;

import static java.math.BigInteger.ONE;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Writes numbers for people, the same in every locale. Counts keep every digit; times and rates keep three. */
public final class Figures {
    private static final MathContext THREE_DIGITS = new MathContext(3);
    private static final BigDecimal THOUSAND = BigDecimal.valueOf(1000);
    private static final List<String> SCALES = List.of("", " thousand", " million", " billion", " trillion");

    /** The Julian year, of 365.25 days. */
    private static final long YEAR = 31_557_600;

    private Figures() {}

    public static String count(BigInteger count) {
        StringBuilder digits = new StringBuilder(count.toString());
        for (int comma = digits.length() - 3; comma > (count.signum() < 0 ? 1 : 0); comma -= 3) {
            digits.insert(comma, ',');
        }
        return digits.toString();
    }

    public static String count(long count) {
        return count(BigInteger.valueOf(count));
    }

    /** As in "1 move" or "1,023 moves". */
    public static String count(BigInteger count, String noun) {
        return count(count) + " " + noun + (count.equals(ONE) ? "" : "s");
    }

    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    /** Some sizes in order, as in "3, 5 to 9, 12". */
    public static String sizes(Collection<Integer> sizes) {
        return sizes.stream()
                .filter(size -> !sizes.contains(size - 1) || !sizes.contains(size + 1))
                .map(size -> (sizes.contains(size - 1) && sizes.contains(size - 2) ? " to " : ", ") + size)
                .collect(Collectors.joining())
                .replaceFirst("^, ", "");
    }

    public static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }

    public static String duration(double seconds) {
        return duration(BigDecimal.valueOf(seconds));
    }

    /** In the largest unit that suits: "4.2 ms", "3.5 hours", "585 billion years". */
    public static String duration(BigDecimal seconds) {
        double size = seconds.doubleValue();
        if (size == 0) {
            return "0 s";
        } else if (size < 0.9995) {
            return rounded(seconds.multiply(THOUSAND)) + " ms";
        } else if (size < 120) {
            return rounded(seconds) + " s";
        } else if (size < 2 * 3600) {
            return in(seconds, 60) + " min";
        } else if (size < 2 * 86_400) {
            return in(seconds, 3600) + " hours";
        }
        return size < 2 * YEAR ? in(seconds, 86_400) + " days" : in(seconds, YEAR) + " years";
    }

    public static String rate(double movesPerSecond) {
        return approximate(BigDecimal.valueOf(movesPerSecond)) + "/s";
    }

    /** Never a rounded 0% or 100%. */
    public static String percent(double fraction) {
        BigDecimal percent = BigDecimal.valueOf(fraction).movePointRight(2);
        return percent.round(new MathContext(3, RoundingMode.DOWN))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    public static String bytes(BigInteger bytes) {
        BigDecimal size = new BigDecimal(bytes);
        for (String unit : List.of("bytes", "KiB", "MiB", "GiB")) {
            if (size.compareTo(THOUSAND) < 0) {
                return rounded(size) + " " + unit;
            }
            size = size.divide(BigDecimal.valueOf(1024));
        }
        return approximate(size) + " TiB";
    }

    /** ISO 8601 in UTC, to the second. */
    public static String instant(Instant instant) {
        return instant.truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** The same in a zone, with its offset. */
    public static String instant(Instant instant, ZoneId zone) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                instant.truncatedTo(ChronoUnit.SECONDS).atZone(zone));
    }

    /** Three digits and a word for the scale, or a power of ten past the trillions. */
    public static String approximate(BigDecimal number) {
        BigDecimal scaled = number.round(THREE_DIGITS);
        int exponent = scaled.precision() - scaled.scale() - 1;
        if (exponent >= 3 * SCALES.size()) {
            return rounded(scaled.scaleByPowerOfTen(-exponent)) + " × 10^" + exponent;
        }
        int scale = Math.max(0, exponent / 3);
        return rounded(scaled.scaleByPowerOfTen(-3 * scale)) + SCALES.get(scale);
    }

    private static String in(BigDecimal seconds, long unit) {
        return approximate(seconds.divide(BigDecimal.valueOf(unit), THREE_DIGITS));
    }

    private static String rounded(BigDecimal number) {
        return number.round(THREE_DIGITS).stripTrailingZeros().toPlainString();
    }
}
