package dev.benares.core.formula;

import dev.benares.core.formula.Line.Rule;
import dev.benares.core.formula.NoResultException.Reason;
import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A user's formula for the count at each size, such as {@code a(n) = 2*a(n-1) + 1, a(0) = 0.}
 *
 * <p>On the right, a(n-1) is what was measured at that size. A first term, such as a(0) here, is the prediction for its
 * own size, and stands in for the measurement only where there is none. The formula's other values never do.
 */
public final class OwnFormula {
    /** Room for a stored formula of 500 characters once its migration has put floor(…) around each division. */
    private static final int LONGEST = 2500;

    /** The least number that a count's column cannot hold. */
    private static final BigInteger TOO_LARGE = BigInteger.TEN.pow(40);

    private final String text;
    private final Line line;

    private OwnFormula(String text) {
        this.text = text;
        this.line = LineParser.parse(text);
    }

    /** Throws {@link BadInputException} with the cause and a remedy. */
    public static OwnFormula parse(String text) {
        if (text.strip().length() > LONGEST) {
            throw new BadInputException("A formula of " + text.length() + " characters is too long. Keep it to "
                    + LONGEST + ", or use --predict-file.");
        }
        OwnFormula formula = new OwnFormula(text.strip());
        Arithmetic math = new Arithmetic();
        formula.line.rules().forEach(rule -> formula.refuseIfItLooksAhead(rule, math));
        return formula;
    }

    /** If not, {@link #at} ignores its terms. */
    public boolean usesEarlierTerms() {
        return line.rules().stream().anyMatch(rule -> rule.value().usesTerms());
    }

    /** Never throws, and does a bounded amount of work. {@code terms} are the measured counts by size, and may have gaps. */
    public Outcome at(int size, Map<Integer, BigInteger> terms) {
        try {
            return new Outcome.Count(
                    count(size, other -> exactly(terms.get(other))).orElseThrow());
        } catch (NoResultException e) {
            return e.reason().meansNoValue() ? new Outcome.NoValue() : new Outcome.NoCount(e.why());
        }
    }

    /**
     * Throws {@link BadInputException} for what can be told without measuring: that the formula is not whole at one of
     * these sizes, is too large at a listed one, or can have no value at any.
     *
     * @param later the sizes that an open end may reach
     */
    public void refuseUnusable(SortedSet<Integer> listed, SortedSet<Integer> later) {
        NavigableSet<Integer> sizes = new TreeSet<>(listed);
        sizes.addAll(later);
        boolean hasValue = false;
        String remedy = "Choose other sizes.";
        for (int size : sizes) {
            try {
                count(size, other -> sizes.contains(other) ? Value.SOME_WHOLE : null);
                hasValue = true;
            } catch (NoResultException e) {
                if (!e.reason().meansNoValue() && (e.reason() != Reason.TOO_LARGE || listed.contains(size))) {
                    throw Tokens.refusal(text, "at size " + size + " it " + e.why(), remedyFor(e.reason()));
                } else if (e.reason() == Reason.TOO_LARGE && hasValue && (listed.isEmpty() || size > listed.last())) {
                    // The sizes beyond would most likely each use up the whole allowance of work, and tell nothing.
                    return;
                }
                remedy = "At size " + size + " it " + e.why() + ". " + remedyFor(e.reason());
            }
        }
        if (!hasValue) {
            throw new BadInputException("The prediction has no value at any of the sizes " + sizes
                    + ", so it would be held against nothing. " + remedy);
        }
    }

    private static String remedyFor(Reason reason) {
        return switch (reason) {
            case MISSING_TERM -> "a(n-1) needs the size before in the same sweep, as in 1..12.";
            case TERM_NOT_EARLIER -> "Write it in n, with earlier terms only, as in 'a(n) = 2*a(n-1) + 1'.";
            case NOT_WHOLE -> "Round it with floor(…), or leave that size out with a condition such as 'for n > 1'.";
            case TOO_LARGE -> "Check the formula, or choose smaller sizes.";
            case UNDEFINED, UNUSABLE -> "Check the formula, or choose other sizes.";
        };
    }

    /**
     * Empty if it depends on terms that are yet to be measured. Where several rules have a value, they must agree.
     *
     * @param measured gives the term of a size, or null if there is none
     */
    private Optional<BigInteger> count(int size, IntFunction<@Nullable Value> measured) {
        BigInteger given = line.firstTerms().get(size);
        if (given != null) {
            return Optional.of(fitting(given));
        }
        Arithmetic math = new Arithmetic();
        NavigableSet<BigInteger> counts = new TreeSet<>();
        boolean hasValue = false;
        NoResultException lack = new NoResultException(Reason.UNDEFINED, "does not apply");
        for (Rule rule : line.rules()) {
            Integer n = rule.nBySize().get(size);
            try {
                if (n != null) {
                    Value value = new Evaluation(math, n, other -> term(other, size, measured)).of(rule.value());
                    asCount(value, math).ifPresent(counts::add);
                    hasValue = true;
                }
            } catch (NoResultException e) {
                if (!e.reason().meansNoValue()) {
                    throw e;
                }
                lack = e;
            }
        }
        if (counts.size() > 1) {
            throw new NoResultException(Reason.UNUSABLE, "is both " + counts.first() + " and " + counts.last());
        } else if (!hasValue) {
            throw lack;
        }
        return counts.stream().findFirst();
    }

    private Value term(BigInteger other, int size, IntFunction<@Nullable Value> measured) {
        if (other.compareTo(BigInteger.valueOf(size)) >= 0) {
            throw new NoResultException(
                    Reason.TERM_NOT_EARLIER, "needs a(" + other + "), which is not of a smaller size");
        }
        int index = other.max(BigInteger.valueOf(Integer.MIN_VALUE)).intValue();
        return Optional.ofNullable(measured.apply(index))
                .or(() -> Optional.ofNullable(exactly(line.firstTerms().get(index))))
                .orElseThrow(() -> new NoResultException(Reason.MISSING_TERM, "needs a(" + other + ")"));
    }

    private static @Nullable Value exactly(@Nullable BigInteger count) {
        return count == null ? null : Value.exactly(Real.of(count));
    }

    private static Optional<BigInteger> asCount(Value value, Arithmetic math) {
        Optional<BigInteger> floor =
                value.isExact() ? Optional.of(fitting(math.floor(value.number()))) : Optional.empty();
        if (!value.isUnknown() && math.whole(value.number()).isEmpty()) {
            throw new NoResultException(
                    Reason.NOT_WHOLE,
                    value.isExact()
                            ? "is " + math.describe(value.number()) + ", which is not whole"
                            : "is not whole, whatever the earlier terms are");
        }
        return floor;
    }

    private static BigInteger fitting(BigInteger count) {
        if (count.abs().compareTo(TOO_LARGE) >= 0) {
            throw new NoResultException(Reason.TOO_LARGE, "has over 40 digits");
        }
        return count;
    }

    /**
     * Refuses a(n) and a(n+1) on the right. A term such as a(5) or a(ceiling(n/2)) is of a smaller size at some sizes
     * only, and merely leaves the others without a value.
     */
    private void refuseIfItLooksAhead(Rule rule, Arithmetic math) {
        NoResultException ahead = null;
        List<Integer> sizes = rule.value().usesTerms()
                ? rule.nBySize().keySet().stream()
                        .sorted(Comparator.reverseOrder())
                        .toList()
                : List.of();
        for (int size : sizes) {
            Map<Integer, Value> read = new HashMap<>();
            IntFunction<@Nullable Value> any = other -> read.computeIfAbsent(other, unused -> Value.SOME_WHOLE);
            try {
                new Evaluation(math, rule.nBySize().getOrDefault(size, size), other -> term(other, size, any))
                        .of(rule.value());
                if (ahead == null || !read.isEmpty()) {
                    return;
                }
            } catch (NoResultException e) {
                if (e.reason() != Reason.TERM_NOT_EARLIER) {
                    return;
                }
                ahead = ahead == null ? e : ahead;
            }
        }
        if (ahead != null) {
            throw Tokens.refusal(text, "at size " + sizes.get(0) + " it " + ahead.why(), remedyFor(ahead.reason()));
        }
    }
}
