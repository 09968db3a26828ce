package dev.benares.core.formula;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.formula.Expression.Applied;
import dev.benares.core.formula.Expression.Letter;
import dev.benares.core.formula.Expression.Term;
import dev.benares.core.formula.Line.Rule;
import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a whole line as the OEIS writes one: equations, first terms and conditions on n, in any order, as in
 * {@code a(0) = a(1) = 1; for n >= 2, a(n) = a(n-1) + 2*a(n-2) + 1.}
 */
final class LineParser {
    private final Tokens tokens;
    private final ExpressionParser parser;
    private final Arithmetic math = new Arithmetic();
    private final NavigableMap<Integer, BigInteger> firstTerms = new TreeMap<>();
    private final List<Equation> equations = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();
    private int equationsBeforeFirstTerm;
    private @Nullable Thereafter thereafter;

    /** a(size) = each of the values. One that is not {@code headed} has no left side of its own. */
    private record Equation(Expression size, List<Expression> values, boolean headed) {}

    /** One that says "otherwise" covers only the sizes that no equation before it does. */
    private record Condition(IntPredicate test, boolean otherwise, int equationsBefore) {}

    /** The word "thereafter" confines the equations from one on to the sizes above the first terms written before it. */
    private record Thereafter(int firstEquation, @Nullable Integer lastSize) {}

    private LineParser(String text) {
        this.tokens = new Tokens(text);
        this.parser = new ExpressionParser(tokens);
    }

    static Line parse(String text) {
        LineParser parser = new LineParser(text);
        try {
            parser.clauses();
            return new Line(Map.copyOf(parser.firstTerms), parser.rules());
        } catch (NoResultException e) {
            throw parser.tokens.refusal(
                    "a left side, a first term or a condition " + e.why(),
                    "Keep them plain, as in 'a(n+1) = 2*a(n) for n > 0, a(1) = 1'.");
        }
    }

    private void clauses() {
        boolean inBrackets = false;
        do {
            inBrackets = inBrackets || (parser.isBracketedConditionNext() && tokens.takeIf("("));
            boolean needsParting = clause(inBrackets);
            inBrackets = inBrackets && !tokens.takeIf(")");
            boolean parted = tokens.takeIf(",", ";", ":", ".");
            parted |= !tokens.peek(1).isEmpty() && tokens.takeIf("and");
            if (needsParting && !parted && !mayFollowAnEquation()) {
                throw parser.unexpected(Tokens.USUAL_REMEDY);
            }
        } while (inBrackets || !tokens.isAtEnd());
    }

    private boolean mayFollowAnEquation() {
        return tokens.isAtEnd()
                || tokens.isNext("for", "if", "when", "with", "where", "otherwise", "else", "thereafter")
                || parser.isBracketedConditionNext();
    }

    /** Returns whether a comma or a word must part it from the next clause. */
    private boolean clause(boolean inBrackets) {
        tokens.takeIf("with", "where");
        if (tokens.takeIf("thereafter")) {
            thereafter = new Thereafter(equationsBeforeFirstTerm, firstTerms.floorKey(Integer.MAX_VALUE));
            return false;
        } else if (tokens.takeIf("otherwise", "else")) {
            conditions.add(new Condition(n -> true, true, equations.size()));
            return false;
        } else if (tokens.takeIf("for", "if", "when")) {
            if (tokens.takeIf("all") && tokens.isNext("n") && tokens.peek(1).matches("[,;:.]?")) {
                tokens.take();
                return true;
            }
            return condition();
        } else if (isConditionAt(0) || (inBrackets && !tokens.isNext("a"))) {
            return condition();
        }
        equation();
        return true;
    }

    /** A condition without "for" begins as "n > 1", "n odd", "odd n" or "1 < n" does. */
    private boolean isConditionAt(int distance) {
        String second = tokens.peek(distance + 1);
        return tokens.peek(distance).equals("n")
                ? ExpressionParser.COMPARISONS.contains(second) || second.matches("is|even|odd")
                : tokens.peek(distance).matches("even|odd")
                        || (second.matches("<=?") && tokens.peek(distance + 2).equals("n"));
    }

    private boolean condition() {
        IntPredicate test = comparison();
        while (tokens.isNext("and") && isConditionAt(1)) {
            tokens.take();
            test = test.and(comparison());
        }
        conditions.add(new Condition(test, false, equations.size()));
        return !tokens.isNext("a");
    }

    /** "even n", "n is odd", "n > 1", "1 <= n < 9" or "n mod 2 = 0". */
    private IntPredicate comparison() {
        if (tokens.isNext("even", "odd")) {
            IntPredicate parity = parity(Letter.N);
            return tokens.takeIf("n") && ExpressionParser.COMPARISONS.contains(tokens.peek(0))
                    ? parity.and(comparedWith(Letter.N))
                    : parity;
        }
        Expression left = withoutTerms(parser.bound());
        return tokens.takeIf("is") || tokens.isNext("even", "odd") ? parity(left) : comparedWith(left);
    }

    private IntPredicate parity(Expression of) {
        if (!tokens.isNext("even", "odd")) {
            throw unclearCondition();
        }
        boolean odd = tokens.take().equals("odd");
        return n -> whole(of, n).testBit(0) == odd;
    }

    private IntPredicate comparedWith(Expression left) {
        if (!ExpressionParser.COMPARISONS.contains(tokens.peek(0))) {
            throw unclearCondition();
        }
        String sign = tokens.take();
        Expression right = withoutTerms(parser.bound());
        if (right instanceof Applied applied && applied.operation() == Operation.MOD) {
            throw tokens.refusal("a condition ends in 'mod', and may be a congruence", "Write it like 'n mod 2 = 1'.");
        }
        IntPredicate test = n -> {
            int order = math.compare(number(left, n), number(right, n));
            return sign.equals("!=") ? order != 0 : sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        };
        return ExpressionParser.COMPARISONS.contains(tokens.peek(0)) ? test.and(comparedWith(right)) : test;
    }

    private BadInputException unclearCondition() {
        return parser.unexpected("Write a condition like 'for n > 1' or 'for even n'.");
    }

    private Expression withoutTerms(Expression expression) {
        if (expression.usesTerms()) {
            throw tokens.refusal(
                    "a(…) stands in a condition, a first term or a size on the left",
                    "Use earlier terms only on the right of 'a(n) ='.");
        }
        return expression;
    }

    private void equation() {
        List<Expression> sides = new ArrayList<>();
        do {
            sides.add(parser.expression());
        } while (tokens.takeIf("="));
        if (sides.size() == 1) {
            if (equations.isEmpty() && !firstTerms.isEmpty()) {
                throw lacksLeftSide();
            }
            Expression size = equations.isEmpty()
                    ? Letter.N
                    : equations.get(equations.size() - 1).size();
            equations.add(new Equation(size, sides, equations.isEmpty()));
        } else if (!(sides.get(0) instanceof Term left)) {
            throw tokens.refusal("its left side is not a single term", "Solve it for the last term, as in 'a(n) = …'.");
        } else if (left.size().usesN()) {
            equations.add(new Equation(withoutTerms(left.size()), sides.subList(1, sides.size()), true));
        } else {
            addFirstTerms(sides.subList(0, sides.size() - 1), withoutTerms(sides.get(sides.size() - 1)));
        }
    }

    private BadInputException lacksLeftSide() {
        return tokens.refusal(
                "a part of it lacks a left side",
                "Give each part its own, as in 'a(n) = 2*a(n-1), a(1) = 1', and write numbers without commas.");
    }

    /** As in a(1) = a(2) = 1. */
    private void addFirstTerms(List<Expression> lefts, Expression value) {
        for (Expression left : lefts) {
            if (!(left instanceof Term term) || term.size().usesN() || value.usesN()) {
                throw tokens.refusal("a first term is not a plain number", "Write it like 'a(1) = a(2) = 1'.");
            }
            int size = size(withoutTerms(term.size()), 0);
            BigInteger count = whole(value, 0);
            if (!firstTerms.computeIfAbsent(size, unused -> count).equals(count)) {
                throw tokens.refusal("it gives a(" + size + ") two values", "Keep one.");
            }
        }
        equationsBeforeFirstTerm = equations.size();
    }

    private List<Rule> rules() {
        if (equations.isEmpty() && (firstTerms.isEmpty() || !conditions.isEmpty() || thereafter != null)) {
            throw tokens.refusal("it does not say what a(n) is", Tokens.USUAL_REMEDY);
        } else if (conditions.isEmpty() && !equations.stream().allMatch(Equation::headed)) {
            throw lacksLeftSide();
        }
        List<Rule> rules = new ArrayList<>();
        Set<Integer> covered = new HashSet<>();
        for (int i = 0; i < equations.size(); i++) {
            Map<Integer, Integer> nBySize = sizesOf(equations.get(i));
            for (Condition condition : conditionsOf(i)) {
                nBySize.values().removeIf(n -> !condition.test().test(n));
                nBySize.keySet().removeIf(size -> condition.otherwise() && covered.contains(size));
            }
            covered.addAll(nBySize.keySet());
            for (Expression value : equations.get(i).values()) {
                int smallest = smallestSize(i, value);
                Map<Integer, Integer> own = new HashMap<>(nBySize);
                own.keySet().removeIf(size -> size < smallest || firstTerms.containsKey(size));
                rules.add(new Rule(value, Map.copyOf(own)));
            }
        }
        return List.copyOf(rules);
    }

    /** A lone equation has all the conditions. Several must have none, or each its own, just before or after it. */
    private List<Condition> conditionsOf(int equation) {
        if (equations.size() == 1 || conditions.isEmpty()) {
            return conditions;
        }
        int offset =
                conditions.size() == equations.size() ? conditions.get(equation).equationsBefore() - equation : -1;
        if (offset != 0 && offset != 1) {
            throw tokens.refusal(
                    "it is not clear which of its formulas a condition is for",
                    "Keep one formula, or give each its own condition.");
        }
        return List.of(conditions.get(equation));
    }

    /** The sizes that the left side reaches as n counts up from 0, each with its n. */
    private Map<Integer, Integer> sizesOf(Equation equation) {
        Map<Integer, Integer> nBySize = new HashMap<>();
        int previous = Integer.MIN_VALUE;
        for (int n = 0; previous < Line.LARGEST_SIZE; n++) {
            int size = size(equation.size(), n);
            if (size <= previous) {
                throw tokens.refusal("the size on its left side does not rise with n", "Write it as 'a(n) = …'.");
            } else if (size >= 0 && size <= Line.LARGEST_SIZE) {
                nBySize.put(size, n);
            }
            previous = size;
        }
        return nBySize;
    }

    /** A recurrence begins after its smallest first term. A closed form holds below it too, unless it says "thereafter". */
    private int smallestSize(int equation, Expression value) {
        if (firstTerms.isEmpty()) {
            return 0;
        } else if (thereafter != null && equation >= thereafter.firstEquation()) {
            return requireNonNullElse(thereafter.lastSize(), firstTerms.lastKey()) + 1;
        }
        return value.usesTerms() ? firstTerms.firstKey() + 1 : 0;
    }

    private int size(Expression expression, int n) {
        BigInteger size = whole(expression, n);
        if (size.bitLength() >= Short.SIZE) {
            throw NoResultException.tooLarge();
        }
        return size.intValue();
    }

    private BigInteger whole(Expression expression, int n) {
        return Operation.wholeOrUndefined(math, number(expression, n));
    }

    private Real number(Expression withoutTerms, int n) {
        return new Evaluation(math, n, size -> Value.UNKNOWN).of(withoutTerms).number();
    }
}
