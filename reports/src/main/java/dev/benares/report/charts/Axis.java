package dev.benares.report.charts;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Maps values onto a line, and picks round ticks. */
public final class Axis {
    private static final int MOST_TICKS = 6;
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** Differences up to this size are drawn in proportion. */
    private static final int LARGEST_LINEAR = 50;

    private final String title;
    private final DoubleUnaryOperator scale;
    private final double low;
    private final double high;
    private final List<Tick> ticks = new ArrayList<>();

    /** A labelled value, {@code share} of the way along. */
    public record Tick(double share, String label) {}

    /** Where the ticks stand after scaling, and what is written at each. */
    private record Ticks(double first, double last, double step, DoubleFunction<String> format) {}

    /** {@code low} and {@code high} are scaled already. */
    private Axis(String title, DoubleUnaryOperator scale, double low, double high, Ticks wanted) {
        this.title = title;
        this.scale = scale;
        this.low = low;
        this.high = high > low ? high : low + wanted.step();
        double last = (high > low ? wanted.last() : this.high) + wanted.step() / 1000;
        for (int i = 0; wanted.first() + i * wanted.step() <= last; i++) {
            double at = wanted.first() + i * wanted.step();
            ticks.add(new Tick((at - low) / (this.high - low), wanted.format().apply(at)));
        }
    }

    private static Axis linear(
            String title, double low, double high, double last, double step, DoubleFunction<String> format) {
        return new Axis(title, value -> value, low, high, new Ticks(Math.ceil(low / step) * step, last, step, format));
    }

    /** For whole numbers such as sizes, with a little room at both ends. */
    public static Axis ofIntegers(String title, int least, int most) {
        return ofIntegers(title, least, most, 0);
    }

    /** The same, with a share of its length left free at the end. */
    public static Axis ofIntegers(String title, int least, int most, double free) {
        double margin = Math.max(0.5, (most - least) / 30.0);
        double low = least - margin;
        return linear(
                title,
                low,
                low + (most + margin - low) / (1 - free),
                most + margin,
                Math.max(1, roundStep((most - least) / 8.0)),
                value -> Long.toString(Math.round(value)));
    }

    /** For days since 1970. Dates are wide, so there are few ticks, and room at the ends. */
    public static Axis ofDays(int first, int last) {
        double margin = Math.max(0.5, (last - first) / 10.0);
        return linear(
                "date",
                first - margin,
                last + margin,
                last + margin,
                Math.ceil((last - first + 1) / 3.0),
                value -> LocalDate.ofEpochDay(Math.round(value)).toString());
    }

    public static Axis fromZero(String title, double most, DoubleFunction<String> format) {
        double step = roundStep(most / (MOST_TICKS - 1));
        double high = Math.ceil(most / step) * step;
        return linear(title, 0, high, high, step, format);
    }

    /** For positive values, ticked at powers of ten. */
    public static Axis logarithmic(String title, double least, double most, DoubleFunction<String> format) {
        double low = Math.floor(Math.log10(least));
        double step = Math.max(1, Math.ceil((Math.ceil(Math.log10(most)) - low) / MOST_TICKS));
        double high = low + Math.ceil((Math.log10(most) - low) / step) * step;
        return new Axis(
                title, Math::log10, low, high, new Ticks(low, high, step, at -> format.apply(Math.pow(10, at))));
    }

    /** For whole numbers on either side of 0. Where some are large, it goes 0, 1, 10, 100 each way, so that 1 still stands apart from 0. */
    public static Axis aroundZero(String title, double least, double most) {
        boolean linear = Math.max(-least, most) <= LARGEST_LINEAR;
        DoubleUnaryOperator scale =
                value -> linear || value == 0 ? value : Math.signum(value) * (1 + Math.log10(Math.abs(value)));
        double bottom = Math.min(-1, scale.applyAsDouble(least));
        double top = Math.max(1, scale.applyAsDouble(most));
        double step =
                Math.max(1, linear ? roundStep((top - bottom) / MOST_TICKS) : Math.ceil((top - bottom) / MOST_TICKS));
        double low = Math.floor(bottom / step) * step;
        double high = Math.ceil(top / step) * step;
        return new Axis(
                title + (linear ? "" : ", log scale each way"),
                scale,
                low,
                high,
                new Ticks(
                        low,
                        high,
                        step,
                        at -> at == 0
                                ? "0"
                                : (at < 0 ? "−" : "+")
                                        + (linear ? plain(Math.abs(at)) : power(Math.pow(10, Math.abs(at) - 1)))));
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
        return (scale.applyAsDouble(value) - low) / (high - low);
    }

    public List<Tick> ticks() {
        return ticks;
    }
}
