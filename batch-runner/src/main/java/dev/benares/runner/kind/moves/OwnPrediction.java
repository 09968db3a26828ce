package dev.benares.runner.kind.moves;

import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A user's formula in n, worked out exactly. A negative power is a fraction, {@code /} and {@code %} round down, and
 * the result must be whole.
 */
public final class OwnPrediction {
    private static final int LONGEST = 500;
    private static final int MOST_BITS = 10_000;

    /** What a count's column holds. */
    private static final BigInteger LARGEST = BigInteger.TEN.pow(40);

    private final String text;
    private final FormulaParser.Parsed parsed;

    public OwnPrediction(String text) {
        this.text = text.strip();
        if (text.length() > LONGEST) {
            throw new BadInputException("A formula of " + text.length() + " characters is too long. Keep it to "
                    + LONGEST + ", or use --predict-file.");
        }
        this.parsed = FormulaParser.parse(text, this::refusal);
    }

    private BadInputException refusal(String fault) {
        return new BadInputException("Cannot use the formula '" + text + "': " + fault
                + ". Write it in n, with whole numbers, + - * / ^ % and a(n-1), as in '2*a(n-1)+1'.");
    }

    /** Refuses what people read in two ways. */
    OwnPrediction unambiguous() {
        if (parsed.ambiguous()) {
            throw refusal(
                    "a product without * follows / % or ^, as in 2^2n, and can be read in two ways; add brackets");
        }
        return this;
    }

    /** Empty where it has no value: where it needs a size that was not measured, divides by 0, or is not whole. */
    public Optional<BigInteger> at(int size, Map<Integer, BigInteger> measured) {
        Optional<BigInteger> value =
                new Evaluation(size, measured).of(parsed.root()).flatMap(OwnPrediction::whole);
        if (value.filter(number -> number.abs().compareTo(LARGEST) >= 0).isPresent()) {
            throw refusal("at n = " + size + " it has over 40 digits");
        }
        return value;
    }

    /** Whether it can have a value once the {@code earlier} sizes are measured. */
    boolean mayHaveValue(int size, Set<Integer> earlier) {
        Evaluation trial = new Evaluation(size, Map.of());
        return trial.of(parsed.root()).flatMap(OwnPrediction::whole).isPresent()
                || (!trial.undefined && !trial.missing.isEmpty() && earlier.containsAll(trial.missing));
    }

    private static Optional<BigInteger> whole(BigFraction number) {
        return Optional.of(floor(number))
                .filter(floor -> BigFraction.of(floor).subtract(number).signum() == 0);
    }

    private static BigInteger floor(BigFraction number) {
        return number.bigDecimalValue(0, RoundingMode.FLOOR).toBigIntegerExact();
    }

    /** The formula at one size. It notes why it has no value. */
    private final class Evaluation {
        private final int size;
        private final Map<Integer, BigInteger> measured;
        private final Set<Integer> missing = new HashSet<>();
        private boolean undefined;

        Evaluation(int size, Map<Integer, BigInteger> measured) {
            this.size = size;
            this.measured = measured;
        }

        Optional<BigFraction> of(FormulaParser.Node node) {
            List<BigFraction> operands = node.operands().stream()
                    .flatMap(operand -> of(operand).stream())
                    .toList();
            if (operands.size() < node.operands().size()) {
                return Optional.empty();
            }
            return switch (operands.size()) {
                case 0 ->
                    Optional.of(
                            node.word().equals("n")
                                    ? BigFraction.of(size)
                                    : BigFraction.of(new BigInteger(node.word())));
                case 1 -> defined(whole(operands.get(0))).flatMap(this::earlier);
                default -> defined(apply(node.word(), operands.get(0), operands.get(1)));
            };
        }

        private <T> Optional<T> defined(Optional<T> value) {
            undefined |= value.isEmpty();
            return value;
        }

        private Optional<BigFraction> earlier(BigInteger other) {
            if (other.compareTo(BigInteger.valueOf(size)) >= 0 && size > 1) {
                throw refusal("at n = " + size + " it needs a(" + other + "), which is not of a smaller size");
            }
            int index = other.signum() < 0 || other.compareTo(BigInteger.valueOf(size)) >= 0 ? -1 : other.intValue();
            missing.add(index);
            return Optional.ofNullable(measured.get(index)).map(BigFraction::of);
        }

        private Optional<BigFraction> apply(String operator, BigFraction left, BigFraction right) {
            int bits = Math.max(
                    left.getNumerator().abs().bitLength(),
                    left.getDenominator().abs().bitLength());
            if (bits > MOST_BITS
                    || (operator.equals("^") && (bits - 1.0) * right.abs().doubleValue() > MOST_BITS)) {
                throw refusal("at n = " + size + " a part of it is too large to work out");
            }
            Optional<BigFraction> quotient = Optional.of(right)
                    .filter(divisor -> operator.matches("[/%]") && divisor.signum() != 0)
                    .map(divisor -> BigFraction.of(floor(left.divide(divisor))));
            return switch (operator) {
                case "+" -> Optional.of(left.add(right));
                case "-" -> Optional.of(left.subtract(right));
                case "*" -> Optional.of(left.multiply(right));
                // Only 0, 1 and −1 come here with a huge exponent, of which only the parity matters.
                case "^" ->
                    whole(right)
                            .filter(exponent -> exponent.signum() >= 0 || left.signum() != 0)
                            .map(exponent -> left.pow(
                                    exponent.bitLength() > 20 ? 2 + (exponent.intValue() & 1) : exponent.intValue()));
                case "/" -> quotient;
                default -> quotient.map(times -> left.subtract(times.multiply(right)));
            };
        }
    }
}
