package dev.benares.runner.database;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a formula as format 12 did, and adds to its text what later formats need to give it the same values. It is part
 * of {@link FormulasMigration}, and is never edited.
 *
 * <ul>
 *   <li>Each division rounded down, so {@code n/2} becomes {@code floor(n/2)}.
 *   <li>A result or an exponent that was not whole gave no value, so {@code 2^(n-1)} becomes {@code whole(2^(n-1))}.
 *   <li>A product without its sign was read as if it had one, so {@code 2^2n} becomes {@code 2^2*n}.
 * </ul>
 *
 * <p>Each part is worked out at every size as it is read, so that one that is always whole can be left alone. Rewriting
 * twice changes nothing more, since format 12 cannot read the two words.
 */
final class Format12Formula {
    private static final int LONGEST = 500;
    private static final int LARGEST_SIZE = 64;
    private static final int MOST_BITS = 2000;
    private static final Pattern TOKEN = Pattern.compile("\\d+|\\*\\*|\\S");

    private final List<String> tokens = new ArrayList<>();

    /** For each token, the space before it and its own text, which grows as it is rewritten. */
    private final List<String> spaces = new ArrayList<>();

    private final List<String> texts = new ArrayList<>();
    private int next;

    /** A part's value at one size. The top is null where it depends on a term, or is too large to be worth knowing. */
    private record Value(@Nullable BigInteger top, BigInteger bottom, boolean surelyWhole) {
        static Value of(BigInteger top, BigInteger bottom) {
            BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
            boolean whole = common.equals(bottom);
            return Math.max(top.bitLength(), bottom.bitLength()) > MOST_BITS
                    ? unknown(whole)
                    : new Value(top.divide(common), bottom.divide(common), whole);
        }

        static Value unknown(boolean surelyWhole) {
            return new Value(null, ONE, surelyWhole);
        }

        boolean mayBeASizeBelow(int size) {
            return top == null || (surelyWhole && top.signum() >= 0 && top.compareTo(BigInteger.valueOf(size)) < 0);
        }

        Value floor() {
            return top == null ? unknown(true) : of(top.subtract(top.mod(bottom)), bottom);
        }
    }

    private Format12Formula(String text) {
        int end = 0;
        for (MatchResult token : TOKEN.matcher(text).results().toList()) {
            tokens.add(token.group().toLowerCase(Locale.ROOT).replace('−', '-').replace("**", "^"));
            spaces.add(text.substring(end, token.start()));
            texts.add(token.group());
            end = token.end();
        }
        next = Pattern.compile("[aA]\\([nN]\\)\\s*=").matcher(text).lookingAt() ? "a(n)=".length() : 0;
    }

    /** A text that needs no change, or that format 12 could not read, comes back as it is. */
    static String rewritten(String stored) {
        String text = stored.strip();
        try {
            String rewritten = text.length() > LONGEST ? text : new Format12Formula(text).rewrite();
            return rewritten.equals(text) ? stored : rewritten;
        } catch (IllegalArgumentException unreadable) {
            return stored;
        }
    }

    private String rewrite() {
        int start = next;
        wholeOnly(start, sum());
        require(next == tokens.size());
        return IntStream.range(0, tokens.size())
                .mapToObj(i -> spaces.get(i) + texts.get(i))
                .collect(Collectors.joining());
    }

    /** Like the other readers of a part, it returns the part's values at the sizes where it may have one. */
    private Map<Integer, Value> sum() {
        Map<Integer, Value> sum = product();
        while (take("[-+]")) {
            sum = combined(previous(), sum, product());
        }
        return sum;
    }

    private Map<Integer, Value> product() {
        int start = next;
        int lastFactor = next;
        Map<Integer, Value> product = signed();
        String operator = "*";
        while (isNext(previous().equals("n") ? "[*/%(a]" : "[*/%(an]")) {
            boolean written = take("[*/%]");
            boolean afterExponent =
                    tokens.subList(lastFactor, next).contains("^") && previous().matches("\\d+");
            if (!written && (!operator.equals("*") || (afterExponent && isNext("n")))) {
                append("*");
            }
            operator = written ? previous() : "*";
            lastFactor = next;
            product = combined(operator, product, signed());
            if (operator.equals("/") && !isSurelyWhole(product)) {
                enclose("floor", start);
                product.replaceAll((size, value) -> value.floor());
            }
        }
        return product;
    }

    private Map<Integer, Value> signed() {
        if (take("[-+]")) {
            return combined(previous(), atEverySize(size -> ZERO), signed());
        }
        Map<Integer, Value> base = atom();
        return take("\\^") ? combined("^", base, wholeOnly(next, signed())) : base;
    }

    private Map<Integer, Value> atom() {
        if (take("\\d+")) {
            BigInteger number = new BigInteger(previous());
            return atEverySize(size -> number);
        } else if (take("n")) {
            return atEverySize(BigInteger::valueOf);
        }
        boolean term = take("a");
        require(take("\\("));
        Map<Integer, Value> inside = sum();
        require(take("\\)"));
        if (term) {
            inside.entrySet().removeIf(entry -> !entry.getValue().mayBeASizeBelow(entry.getKey()));
            inside.replaceAll((size, value) -> Value.unknown(true));
        }
        return inside;
    }

    /** Leaves the part that was just read, from the token {@code start} on, no value where it is not whole. */
    private Map<Integer, Value> wholeOnly(int start, Map<Integer, Value> part) {
        if (!isSurelyWhole(part)) {
            enclose("whole", start);
            part.values().removeIf(value -> value.top() != null && !value.surelyWhole());
            part.replaceAll((size, value) -> value.floor());
        }
        return part;
    }

    private static boolean isSurelyWhole(Map<Integer, Value> part) {
        return part.values().stream().allMatch(Value::surelyWhole);
    }

    private static Map<Integer, Value> atEverySize(IntFunction<BigInteger> number) {
        Map<Integer, Value> values = new HashMap<>();
        IntStream.rangeClosed(0, LARGEST_SIZE).forEach(size -> values.put(size, Value.of(number.apply(size), ONE)));
        return values;
    }

    private static Map<Integer, Value> combined(String operator, Map<Integer, Value> left, Map<Integer, Value> right) {
        Map<Integer, Value> values = new HashMap<>(left);
        values.keySet().retainAll(right.keySet());
        right.forEach((size, y) -> values.computeIfPresent(size, (unused, x) -> applied(operator, x, y)));
        return values;
    }

    /** Null if it divides by zero. Division is exact here. */
    private static @Nullable Value applied(String operator, Value x, Value y) {
        BigInteger xTop = x.top();
        BigInteger yTop = y.top();
        if (operator.equals("^")) {
            return power(x, yTop);
        } else if (operator.matches("[/%]") && ZERO.equals(yTop)) {
            return null;
        } else if (xTop == null || yTop == null) {
            return Value.unknown(x.surelyWhole() && y.surelyWhole() && !operator.equals("/"));
        }
        BigInteger left = xTop.multiply(y.bottom());
        BigInteger right = yTop.multiply(x.bottom());
        BigInteger bottom = x.bottom().multiply(y.bottom());
        return switch (operator) {
            case "+" -> Value.of(left.add(right), bottom);
            case "-" -> Value.of(left.subtract(right), bottom);
            case "*" -> Value.of(xTop.multiply(yTop), bottom);
            case "/" -> Value.of(left, right);
            default ->
                Value.of(
                        right.signum() > 0
                                ? left.mod(right)
                                : left.negate().mod(right.negate()).negate(),
                        bottom);
        };
    }

    private static @Nullable Value power(Value base, @Nullable BigInteger exponent) {
        BigInteger top = base.top();
        if (top == null || exponent == null || exponent.bitLength() > 10) {
            return Value.unknown(base.surelyWhole() && exponent != null && exponent.signum() >= 0);
        }
        int times = Math.abs(exponent.intValue());
        if (times * (Math.max(top.bitLength(), base.bottom().bitLength()) - 1) > MOST_BITS) {
            return Value.unknown(base.surelyWhole() && exponent.signum() >= 0);
        } else if (exponent.signum() >= 0) {
            return Value.of(top.pow(times), base.bottom().pow(times));
        }
        return top.signum() == 0 ? null : Value.of(base.bottom().pow(times), top.pow(times));
    }

    /** Puts a function around the tokens from {@code start} to the last that was read. */
    private void enclose(String function, int start) {
        texts.set(start, function + "(" + texts.get(start));
        append(")");
    }

    private void append(String text) {
        texts.set(next - 1, texts.get(next - 1) + text);
    }

    private String previous() {
        return tokens.get(next - 1);
    }

    private boolean isNext(String pattern) {
        return next < tokens.size() && tokens.get(next).matches(pattern);
    }

    private boolean take(String pattern) {
        boolean there = isNext(pattern);
        next += there ? 1 : 0;
        return there;
    }

    private static void require(boolean readable) {
        if (!readable) {
            throw new IllegalArgumentException("Format 12 could not read this formula");
        }
    }
}
