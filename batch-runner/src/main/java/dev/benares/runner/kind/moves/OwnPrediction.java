package dev.benares.runner.kind.moves;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.MapBasedFunctionDictionary;
import com.ezylang.evalex.functions.basic.AbsFunction;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.Token;
import dev.benares.core.moves.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A user's formula in n. A library only parses it; here it is worked out in exact integers, and nothing else can be. */
public final class OwnPrediction {
    private static final int LONGEST = 500;
    private static final int MOST_BITS = 10_000;

    /** What a count's column holds. */
    private static final BigInteger LARGEST = BigInteger.TEN.pow(40);

    /** The one function is parsed as any of one argument would be, and never called. */
    private static final ExpressionConfiguration SYNTAX = ExpressionConfiguration.builder()
            .functionDictionary(functions())
            .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
            .arraysAllowed(false)
            .structuresAllowed(false)
            .build();

    private final String text;
    private final ASTNode root;

    public OwnPrediction(String text) {
        this.text = text.strip();
        if (text.length() > LONGEST) {
            throw new BadInputException("A formula of " + text.length() + " characters is too long. Keep it to "
                    + LONGEST + ", or use --predict-file.");
        }
        try {
            this.root = new Expression(text.replace('−', '-').replace("**", "^"), SYNTAX).getAbstractSyntaxTree();
        } catch (ParseException e) {
            throw refusal(String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT));
        }
        check(root);
    }

    private static MapBasedFunctionDictionary functions() {
        MapBasedFunctionDictionary functions = new MapBasedFunctionDictionary();
        functions.addFunction("a", new AbsFunction());
        return functions;
    }

    private BadInputException refusal(String fault) {
        return new BadInputException("Cannot use the formula '" + text + "': " + fault
                + ". Write it in n, with whole numbers, + - * / ^ % and a(n-1), as in '2*a(n-1)+1'.");
    }

    private void check(ASTNode node) {
        Token token = node.getToken();
        String allowed =
                switch (token.getType()) {
                    case NUMBER_LITERAL -> "\\d+";
                    case VARIABLE_OR_CONSTANT -> "[nN]";
                    case FUNCTION -> "[aA]";
                    case PREFIX_OPERATOR -> "[-+]";
                    case INFIX_OPERATOR -> "[-+*/^%]";
                    default -> "(?!)";
                };
        if (!token.getValue().matches(allowed)) {
            throw refusal("it holds '" + token.getValue() + "'");
        }
        node.getParameters().forEach(this::check);
    }

    /** Empty where it has no value: where it needs a size that was not measured, divides by 0, or has a negative exponent. */
    public Optional<BigInteger> at(int size, Map<Integer, BigInteger> measured) {
        Optional<BigInteger> value = value(root, size, measured);
        if (value.filter(number -> number.abs().compareTo(LARGEST) >= 0).isPresent()) {
            throw refusal("at n = " + size + " it has over 40 digits");
        }
        return value;
    }

    private Optional<BigInteger> value(ASTNode node, int size, Map<Integer, BigInteger> measured) {
        String word = node.getToken().getValue();
        List<BigInteger> operands = node.getParameters().stream()
                .flatMap(operand -> value(operand, size, measured).stream())
                .toList();
        if (operands.size() < node.getParameters().size()) {
            return Optional.empty();
        }
        return switch (node.getToken().getType()) {
            case NUMBER_LITERAL -> Optional.of(new BigInteger(word));
            case VARIABLE_OR_CONSTANT -> Optional.of(BigInteger.valueOf(size));
            case PREFIX_OPERATOR ->
                Optional.of(word.equals("-") ? operands.get(0).negate() : operands.get(0));
            case FUNCTION -> earlier(operands.get(0), size, measured);
            default -> apply(word, operands.get(0), operands.get(1), size);
        };
    }

    private Optional<BigInteger> earlier(BigInteger other, int size, Map<Integer, BigInteger> measured) {
        if (other.compareTo(BigInteger.valueOf(size)) >= 0 && size > 1) {
            throw refusal("at n = " + size + " it needs a(" + other + "), which is not of a smaller size");
        }
        return other.signum() < 0 || other.compareTo(BigInteger.valueOf(size)) >= 0
                ? Optional.empty()
                : Optional.ofNullable(measured.get(other.intValue()));
    }

    /** Division rounds down. */
    private Optional<BigInteger> apply(String operator, BigInteger left, BigInteger right, int size) {
        if (left.bitLength() > MOST_BITS
                || (operator.equals("^") && (left.abs().bitLength() - 1.0) * right.doubleValue() > MOST_BITS)) {
            throw refusal("at n = " + size + " a part of it is too large to work out");
        }
        if ((operator.equals("^") && right.signum() < 0) || (operator.matches("[/%]") && right.signum() == 0)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (operator) {
                    case "+" -> left.add(right);
                    case "-" -> left.subtract(right);
                    case "*" -> left.multiply(right);
                    // Only 0, 1 and −1 come here with a huge exponent, of which only the parity matters.
                    case "^" -> left.pow(right.bitLength() > 20 ? 2 + (right.intValue() & 1) : right.intValue());
                    case "/" -> quotient(left, right);
                    default -> left.subtract(quotient(left, right).multiply(right));
                });
    }

    private static BigInteger quotient(BigInteger left, BigInteger right) {
        return new BigDecimal(left)
                .divide(new BigDecimal(right), 0, RoundingMode.FLOOR)
                .toBigIntegerExact();
    }
}
