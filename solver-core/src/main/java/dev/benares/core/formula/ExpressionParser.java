package dev.benares.core.formula;

import dev.benares.core.formula.Expression.Applied;
import dev.benares.core.formula.Expression.Letter;
import dev.benares.core.formula.Expression.Literal;
import dev.benares.core.formula.Expression.Ranged;
import dev.benares.core.formula.Expression.Term;
import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads arithmetic: {@code 2a(n-1)+1}, {@code -2^-n}, {@code Sum_{k=1..n} k(k+1)/2}. It refuses what has two readings. */
final class ExpressionParser {
    static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "=", "!=");

    /** Brackets, signs and exponents within one another. A stored formula that was migrated may reach about 500. */
    private static final int DEEPEST = 600;

    private static final Map<String, Operation> FUNCTIONS = Map.of(
            "floor", Operation.FLOOR,
            "ceiling", Operation.CEILING,
            "round", Operation.ROUND,
            "abs", Operation.ABS,
            "sqrt", Operation.SQRT,
            "whole", Operation.WHOLE,
            "min", Operation.MIN,
            "max", Operation.MAX,
            "binomial", Operation.BINOMIAL);
    private static final Map<String, Operation> RANGED =
            Map.of("sum_", Operation.ADD, "min_", Operation.MIN, "max_", Operation.MAX);
    private static final Set<String> CONDITION_WORDS =
            Set.of("for", "if", "when", "with", "where", "is", "even", "odd", "otherwise", "else", "thereafter");
    private static final String OTHER_WORDS = "a|n|mod|all|and|" + String.join("|", CONDITION_WORDS);

    private final Tokens tokens;
    private final Deque<String> openIndexes = new ArrayDeque<>();
    private final Set<String> closedIndexes = new HashSet<>();
    private int depth;
    private boolean inCondition;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    Expression expression() {
        Expression sum = product(Place.FIRST);
        while (tokens.isNext("+", "-")) {
            Operation operation = tokens.take().equals("+") ? Operation.ADD : Operation.SUBTRACT;
            sum = applied(operation, sum, product(Place.AFTER_A_SIGN));
        }
        return sum;
    }

    /** One side of a comparison. It ends before a term, so that "for n > 1 a(n) = …" needs no comma. */
    Expression bound() {
        inCondition = true;
        Expression bound = expression();
        inCondition = false;
        return bound;
    }

    /** Where a product stands, which decides whether a mod in it could be meant for more than the product. */
    private enum Place {
        FIRST,
        AFTER_A_SIGN,
        IN_A_SUM
    }

    private Expression product(Place place) {
        boolean bracketed = tokens.isNext("(");
        Expression product = signed();
        boolean plain = product instanceof Letter || (bracketed && !isPower(product));
        Expression last = product;
        String before = "*";
        while (tokens.isNext("*", "/", "%", "mod") || isFactorNext()) {
            String sign = tokens.isNext("*", "/", "%", "mod") ? tokens.take() : impliedSign(before, last);
            // Authors mean "x + y mod 2" in both ways. After a lone letter or bracket, they mean the narrow one.
            boolean mayBeWider = place == Place.IN_A_SUM || (place == Place.AFTER_A_SIGN && !plain);
            if (before.equals("mod") || (sign.equals("mod") && mayBeWider)) {
                throw tokens.refusal(
                        "it is not clear how much belongs to 'mod'",
                        "Add brackets, as in x + (y mod 2) or (x + y) mod 2.");
            }
            last = signed();
            product = applied(operationOf(sign), product, last);
            before = sign;
            plain = false;
        }
        return product;
    }

    private static Operation operationOf(String sign) {
        return switch (sign) {
            case "*" -> Operation.MULTIPLY;
            case "/" -> Operation.DIVIDE;
            default -> Operation.MOD;
        };
    }

    /** Whether a factor follows without a *, as in 2n, n(n+1) or binomial(n,k)2^k. */
    private boolean isFactorNext() {
        String next = tokens.peek(0);
        if (next.equals("(")) {
            return !isBracketedConditionNext();
        } else if (isNumber(next)) {
            return tokens.peek(-1).equals(")") && tokens.peek(1).equals("^");
        } else if (isLetter(next)) {
            return !isLetter(tokens.peek(-1));
        }
        return next.equals("a") ? !inCondition : isFunctionNext() || RANGED.containsKey(next);
    }

    /** As in "2^(n-1) (n > 0)" or "2^n - 1 (n odd)": the brackets directly hold what no arithmetic does. */
    boolean isBracketedConditionNext() {
        int open = tokens.isNext("(") ? 1 : 0;
        for (int distance = 1; open > 0 && !tokens.peek(distance).isEmpty(); distance++) {
            String token = tokens.peek(distance);
            if (token.equals("(") || token.equals("{")) {
                open++;
            } else if (token.equals(")") || token.equals("}")) {
                open--;
            } else if (open == 1 && (COMPARISONS.contains(token) || CONDITION_WORDS.contains(token))) {
                return true;
            }
        }
        return false;
    }

    /** 2^n(n+1) is the usual way to write a product. Only after a bare number may a letter belong to the exponent. */
    private String impliedSign(String before, Expression last) {
        if (!before.equals("*") || (isPower(last) && isNumber(tokens.peek(-1)) && isLetter(tokens.peek(0)))) {
            throw tokens.refusal(
                    "a product without * follows / % or ^, as in 1/2n or 2^2n, and can be read in two ways",
                    "Add brackets, as in (1/2)*n or 2^(2n).");
        }
        return "*";
    }

    /** A power, with or without a minus before it. */
    private static boolean isPower(Expression factor) {
        return factor instanceof Applied applied
                && (applied.operation() == Operation.POWER
                        || (applied.operation() == Operation.SUBTRACT
                                && applied.operands().get(0) instanceof Literal zero
                                && zero.value().signum() == 0
                                && isPower(applied.operands().get(1))));
    }

    private Expression signed() {
        if (++depth > DEEPEST) {
            throw tokens.refusal("it is nested too deeply", "Keep it to " + DEEPEST + " levels.");
        }
        Expression signed;
        if (tokens.takeIf("-")) {
            signed = applied(Operation.SUBTRACT, new Literal(BigInteger.ZERO), signed());
        } else if (tokens.takeIf("+")) {
            signed = signed();
        } else {
            Expression base = atom();
            signed = tokens.takeIf("^") ? applied(Operation.POWER, base, signed()) : base;
        }
        depth--;
        return signed;
    }

    private Expression atom() {
        String next = tokens.peek(0);
        Operation joining = RANGED.get(next);
        if (isNumber(next)) {
            return new Literal(new BigInteger(tokens.take()));
        } else if (isLetter(next)) {
            return new Letter(tokens.take());
        } else if (isFunctionNext()) {
            return call();
        } else if (joining != null) {
            return ranged(joining);
        }
        boolean term = tokens.takeIf("a");
        expect("(");
        Expression inside = expression();
        expect(")");
        return term ? new Term(inside) : inside;
    }

    /** C(n,k) is the OEIS's other name for a binomial. */
    private boolean isFunctionNext() {
        return FUNCTIONS.containsKey(tokens.peek(0))
                || (tokens.isNext("c") && tokens.peek(1).equals("("));
    }

    private Expression call() {
        String name = tokens.nextAsWritten();
        Operation function = FUNCTIONS.getOrDefault(tokens.take(), Operation.BINOMIAL);
        boolean takesMany = function == Operation.MIN || function == Operation.MAX;
        String example = takesMany
                ? name + "(x, y), or " + name + "_{k=0..n-1} (…) for a range"
                : name + (function.takesOneOperand() ? "(x)" : "(x, y)");
        expectInForm("(", example);
        Expression call = expression();
        if (function.takesOneOperand()) {
            call = applied(function, call);
        } else {
            do {
                expectInForm(",", example);
                call = applied(function, call, expression());
            } while (takesMany && tokens.isNext(","));
        }
        expectInForm(")", example);
        return call;
    }

    /** A sum covers the product that follows it, and so ends at the next + or - outside brackets. */
    private Expression ranged(Operation joining) {
        String example = tokens.nextAsWritten() + "{k=1..n}, with a letter other than n or a";
        tokens.take();
        expectInForm("{", example);
        if (!tokens.peek(0).matches("[a-z&&[^an]]")) {
            throw unexpected("Write it like " + example + ".");
        }
        String index = tokens.take();
        expectInForm("=", example);
        Expression from = expression();
        expectInForm("..", example);
        Expression to = expression();
        expectInForm("}", example);
        openIndexes.push(index);
        Expression body = product(Place.IN_A_SUM);
        closedIndexes.add(openIndexes.pop());
        return new Ranged(joining, index, from, to, body);
    }

    private boolean isLetter(String token) {
        return token.equals("n") || openIndexes.contains(token);
    }

    private static boolean isNumber(String token) {
        return !token.isEmpty() && token.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }

    private static Expression applied(Operation operation, Expression... operands) {
        return new Applied(operation, List.of(operands));
    }

    private void expect(String token) {
        if (!tokens.takeIf(token)) {
            throw unexpected(Tokens.USUAL_REMEDY);
        }
    }

    private void expectInForm(String token, String example) {
        if (!tokens.takeIf(token)) {
            throw unexpected("Write it like " + example + ".");
        }
    }

    /** Says why the next token cannot be read. */
    BadInputException unexpected(String remedy) {
        if (tokens.isAtEnd()) {
            return tokens.refusal("it ends too soon", remedy);
        }
        String token = tokens.peek(0);
        String quoted = "'" + tokens.nextAsWritten() + "'";
        if (closedIndexes.contains(token) && !isLetter(token)) {
            return tokens.refusal(
                    quoted + " stands outside its sum, which ends at the next + or -",
                    "Put all that is summed in brackets, as in Sum_{k=1..n} (2^k + k).");
        } else if (token.matches("\\d+[.e]\\d+")) {
            return tokens.refusal(
                    quoted + " is not written as a whole number", "Use a fraction or a power, as in 3/2 or 10^6.");
        } else if (token.equals("sum")) {
            return tokens.refusal(quoted + " lacks its range", "Write it like Sum_{k=1..n} 2^k.");
        }
        boolean known = isLetter(token) || isFunctionNext() || RANGED.containsKey(token) || token.matches(OTHER_WORDS);
        return Character.isLetter(token.codePointAt(0)) && !known
                ? tokens.refusal(
                        "the word " + quoted + " is not known",
                        "Leave out remarks and other sequences. " + Tokens.USUAL_REMEDY)
                : tokens.refusal(quoted + " is out of place", remedy);
    }
}
