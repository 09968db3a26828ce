package dev.benares.core.formula;

import static java.util.Objects.requireNonNull;

import dev.benares.core.formula.Expression.Applied;
import dev.benares.core.formula.Expression.Letter;
import dev.benares.core.formula.Expression.Literal;
import dev.benares.core.formula.Expression.Ranged;
import dev.benares.core.formula.Expression.Term;
import dev.benares.core.formula.NoResultException.Reason;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Works expressions out for one n. Where one has no result, it throws {@link NoResultException}. */
final class Evaluation {
    private final Arithmetic math;
    private final Function<BigInteger, Value> terms;
    private final Map<String, BigInteger> letters;

    /** {@code terms} gives a(size). */
    Evaluation(Arithmetic math, int n, Function<BigInteger, Value> terms) {
        this(math, Map.of("n", BigInteger.valueOf(n)), terms);
    }

    private Evaluation(Arithmetic math, Map<String, BigInteger> letters, Function<BigInteger, Value> terms) {
        this.math = math;
        this.letters = new HashMap<>(letters);
        this.terms = terms;
    }

    Value of(Expression expression) {
        math.spend(1);
        if (expression instanceof Literal literal) {
            return Value.exactly(Real.of(literal.value()));
        } else if (expression instanceof Letter letter) {
            return Value.exactly(Real.of(requireNonNull(letters.get(letter.name()))));
        } else if (expression instanceof Term term) {
            Value size = of(term.size());
            return size.isExact() ? terms.apply(Operation.wholeOrUndefined(math, size.number())) : Value.SOME_WHOLE;
        } else if (expression instanceof Applied applied) {
            Value first = of(applied.operands().get(0));
            Value last = applied.operands().size() > 1 ? of(applied.operands().get(1)) : first;
            return apply(applied.operation(), first, last);
        }
        return over((Ranged) expression);
    }

    private Value over(Ranged ranged) {
        Value from = of(ranged.from());
        Value to = of(ranged.to());
        if (!from.isExact() || !to.isExact()) {
            return Value.UNKNOWN;
        }
        BigInteger first = math.ceiling(from.number());
        BigInteger count = math.floor(to.number()).subtract(first).add(BigInteger.ONE);
        if (count.signum() <= 0) {
            if (ranged.operation() != Operation.ADD) {
                throw new NoResultException(Reason.UNDEFINED, "takes the least or the greatest of no numbers");
            }
            return Value.exactly(Arithmetic.ZERO);
        }
        int steps = count.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
        math.spend(letters.size() + steps * (1L + first.bitLength() / 1024));
        Evaluation inner = new Evaluation(math, letters, terms);
        inner.letters.put(ranged.index(), first);
        Value joined = inner.of(ranged.body());
        for (int i = 1; i < steps; i++) {
            inner.letters.put(ranged.index(), first.add(BigInteger.valueOf(i)));
            joined = apply(ranged.operation(), joined, inner.of(ranged.body()));
        }
        return joined;
    }

    private Value apply(Operation operation, Value x, Value y) {
        if (x.isExact() && y.isExact()) {
            return Value.exactly(operation.apply(math, x.number(), y.number()));
        }
        return switch (operation) {
            case ADD, SUBTRACT ->
                x.isUnknown() || y.isUnknown()
                        ? Value.UNKNOWN
                        : new Value(operation.apply(math, x.number(), y.number()), Value.Known.BUT_FOR_A_WHOLE);
            case MULTIPLY, MIN, MAX -> isWhole(x) && isWhole(y) ? Value.SOME_WHOLE : Value.UNKNOWN;
            case DIVIDE, MOD -> {
                if (y.isExact() && math.sign(y.number()) == 0) {
                    throw new NoResultException(Reason.UNDEFINED, "divides by zero");
                }
                yield Value.UNKNOWN;
            }
            default -> operation.isAlwaysWhole() ? Value.SOME_WHOLE : Value.UNKNOWN;
        };
    }

    private boolean isWhole(Value value) {
        return !value.isUnknown() && math.whole(value.number()).isPresent();
    }
}
