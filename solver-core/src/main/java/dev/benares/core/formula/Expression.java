package dev.benares.core.formula;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;

/** A formula's arithmetic as a tree. */
sealed interface Expression {
    record Literal(BigInteger value) implements Expression {}

    /** Either n or the index of a sum. */
    record Letter(String name) implements Expression {
        static final Letter N = new Letter("n");
    }

    /** The count at another size: a(size). */
    record Term(Expression size) implements Expression {}

    record Applied(Operation operation, List<Expression> operands) implements Expression {}

    /** Joins the values of the body for each whole index in a range. It is a sum if the operation is addition. */
    record Ranged(Operation operation, String index, Expression from, Expression to, Expression body)
            implements Expression {}

    default boolean usesTerms() {
        return has(Term.class::isInstance);
    }

    default boolean usesN() {
        return has(Letter.N::equals);
    }

    private boolean has(Predicate<Expression> wanted) {
        boolean found = wanted.test(this);
        for (Expression part : parts()) {
            found = found || part.has(wanted);
        }
        return found;
    }

    private List<Expression> parts() {
        if (this instanceof Term term) {
            return List.of(term.size());
        } else if (this instanceof Ranged ranged) {
            return List.of(ranged.from(), ranged.to(), ranged.body());
        }
        return this instanceof Applied applied ? applied.operands() : List.of();
    }
}
