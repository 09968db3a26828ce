package dev.benares.report.charts;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Maps values onto a line, and picks round ticks. */
public final class Axis {
    private static final int MOST_TICKS = 6;
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private final String title;
    private final boolean logarithmic;
    private final double low;
    private final double high;
    private final double step;
    private final DoubleFunction<String> format;

    /** A labelled value, {@code share} of the way along. */
    public record Tick(double share, String label) {}

    private Axis(
            String title, boolean logarithmic, double low, double high, double step, DoubleFunction<String> format) {
        this.title = title;
        this.logarithmic = logarithmic;
        this.low = low;
        this.high = high > low ? high : low + step;
        this.step = step;
        this.format = format;
    }

    /** For whole numbers such as sizes, with a little room at both ends. */
    public static Axis ofIntegers(String title, int least, int most) {
        double margin = Math.max(0.5, (most - least) / 30.0);
        return new Axis(
                title,
                false,
                least - margin,
                most + margin,
                Math.max(1, roundStep((most - least) / 8.0)),
                value -> Long.toString(Math.round(value)));
    }

    /** For days since 1970. Dates are wide, so there are few ticks, and room at the ends. */
    public static Axis ofDays(int first, int last) {
        double margin = Math.max(0.5, (last - first) / 10.0);
        return new Axis(
                "date",
                false,
                first - margin,
                last + margin,
                Math.ceil((last - first + 1) / 3.0),
                value -> LocalDate.ofEpochDay(Math.round(value)).toString());
    }

    public static Axis fromZero(String title, double most, DoubleFunction<String> format) {
        double step = roundStep(most / (MOST_TICKS - 1));
        return new Axis(title, false, 0, Math.ceil(most / step) * step, step, format);
    }

    /** For positive values, ticked at powers of ten. */
    public static Axis logarithmic(String title, double least, double most, DoubleFunction<String> format) {
        double low = Math.floor(Math.log10(least));
        double step = Math.max(1, Math.ceil((Math.ceil(Math.log10(most)) - low) / MOST_TICKS));
        return new Axis(title, true, low, low + Math.ceil((Math.log10(most) - low) / step) * step, step, format);
    }

    /** Writes a power of ten: "100", "10⁶". */
    public static String power(double value) {
        long exponent = Math.round(Math.log10(value));
        if (exponent <= 2) {
            return Long.toString(Math.round(value));
        }
        return "10"
                + Long.toString(exponent)
                        .chars()
                        .mapToObj(digit -> String.valueOf(SUPERSCRIPTS.charAt(digit - '0')))
                        .collect(Collectors.joining());
    }

    public static String plain(double value) {
        return new BigDecimal(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static double roundStep(double least) {
        if (least <= 0) {
            return 1;
        }
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(multiple -> multiple * power >= least)
                        .findFirst()
                        .orElse(10);
    }

    public String title() {
        return title;
    }

    double share(double value) {
        return ((logarithmic ? Math.log10(value) : value) - low) / (high - low);
    }

    public List<Tick> ticks() {
        List<Tick> ticks = new ArrayList<>();
        double first = logarithmic ? low : Math.ceil(low / step) * step;
        for (int i = 0; first + i * step <= high + step / 1000; i++) {
            double at = first + i * step;
            ticks.add(new Tick((at - low) / (high - low), format.apply(logarithmic ? Math.pow(10, at) : at)));
        }
        return ticks;
    }
}
