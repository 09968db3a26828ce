package dev.benares.core.runs.judgement;

import dev.benares.core.formula.Outcome;
import dev.benares.core.formula.OwnFormula;
import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the user's prediction for a series says at one size.
 *
 * @param formula a formula for every size, or a figure for this size alone
 */
public record Guess(String formula, Outcome outcome) {
    private static final Pattern FIGURE = Pattern.compile("-?\\d+");
    private static final int MOST_KEPT = 256;
    private static final Map<String, Optional<OwnFormula>> PARSED = new ConcurrentHashMap<>();

    /** A bare number, such as a line of a file of predictions gives, speaks of one size only. */
    public static boolean isFigure(String formula) {
        return FIGURE.matcher(formula).matches();
    }

    static Guess at(String formula, int size, Map<Integer, BigInteger> terms) {
        return new Guess(
                formula, parsed(formula).map(parsed -> parsed.at(size, terms)).orElse(new Outcome.NoValue()));
    }

    /**
     * Empty for a text that is no formula, such as a stored a(n+1), which has no value at any size. Every run of a series has the
     * same text, so the last few are kept.
     */
    private static Optional<OwnFormula> parsed(String formula) {
        if (PARSED.size() > MOST_KEPT) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(formula, text -> {
            try {
                return Optional.of(OwnFormula.parse(text));
            } catch (BadInputException e) {
                return Optional.empty();
            }
        });
    }

    /** Whether it can change when the terms of its series do. */
    public boolean usesEarlierTerms() {
        return parsed(formula).filter(OwnFormula::usesEarlierTerms).isPresent();
    }

    /** The same formula worked out again, where that needs no other run. */
    public Guess recomputed(int size) {
        return usesEarlierTerms() ? this : at(formula, size, Map.of());
    }

    /** A value that no count can equal, such as a fraction, is a value too: a wrong one. */
    public boolean hasValue() {
        return !(outcome instanceof Outcome.NoValue);
    }

    public @Nullable BigInteger count() {
        return outcome instanceof Outcome.Count count ? count.value() : null;
    }

    boolean holdsFor(Facts run) {
        BigInteger count = count();
        return run.hasSolution() && count != null && count.equals(run.count());
    }
}
