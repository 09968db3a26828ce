package dev.benares.core.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.moves.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RandomFormulasTest {
    private static final MathContext DIGITS = new MathContext(200);
    private static final Map<Integer, BigInteger> TERMS = Map.of(4, BigInteger.valueOf(15));

    /** A formula with as few brackets as the usual precedence needs, and its value at size 5 to 200 digits. */
    private record Sample(String text, int level, BigDecimal value) {
        static Sample of(Random random, int depth) {
            if (depth == 0) {
                int choice = random.nextInt(15);
                return new Sample(
                        choice > 13 ? "a(n-1)" : choice > 12 ? "n" : "" + choice,
                        4,
                        BigDecimal.valueOf(choice > 13 ? 15 : choice > 12 ? 5 : choice));
            }
            Sample x = of(random, random.nextInt(depth));
            Sample y = of(random, depth - 1);
            int power = random.nextInt(6) - 2;
            return switch (random.nextInt(11)) {
                case 0 -> new Sample(x.at(0) + " + " + y.at(1), 0, x.value.add(y.value));
                case 1 -> new Sample(x.at(0) + "-" + y.at(1), 0, x.value.subtract(y.value));
                case 2 -> new Sample(x.at(1) + "*" + y.at(2), 1, x.value.multiply(y.value, DIGITS));
                case 3 -> new Sample(x.at(1) + "/" + y.at(2), 1, x.value.divide(y.zeroed(), DIGITS));
                case 4 -> new Sample("-" + y.at(2), 2, y.value.negate());
                case 5 -> new Sample(y.at(4) + "^" + power, 3, y.zeroed().pow(power, DIGITS));
                case 6 -> new Sample("floor(" + y.text + ")", 4, floor(y.value));
                case 7 -> new Sample("max(" + x.text + "," + y.text + ")", 4, x.value.max(y.value));
                default ->
                    new Sample("sqrt(abs(" + y.text + "))", 4, y.zeroed().abs().sqrt(DIGITS));
            };
        }

        /** In formulas as small as these, what agrees with a whole number to 100 places is that number. */
        static BigDecimal floor(BigDecimal number) {
            return number.setScale(100, RoundingMode.HALF_UP).setScale(0, RoundingMode.FLOOR);
        }

        BigDecimal zeroed() {
            return floor(value).signum() == 0 && floor(value.negate()).signum() == 0 ? BigDecimal.ZERO : value;
        }

        String at(int needed) {
            return level < needed ? "(" + text + ")" : text;
        }
    }

    @Test
    void agreesWithDecimalsThatWereNeverParsed() {
        Random random = new Random(29);
        for (int compared = 0; compared < 600; ) {
            Sample sample;
            try {
                sample = Sample.of(random, 5);
            } catch (ArithmeticException dividesByZero) {
                continue;
            }
            if (sample.value().abs().doubleValue() < 1e15) {
                assertThat(OwnFormula.parse("floor(10^20*" + sample.at(2) + ")").at(5, TERMS))
                        .as(sample.text())
                        .isEqualTo(new Outcome.Count(
                                Sample.floor(sample.value().movePointRight(20)).toBigInteger()));
                compared++;
            }
        }
    }

    @Test
    void anyTextIsRefusedOrHasAnOutcome() {
        List<String> pieces = List.of(
                ("n|n|n|0|1|2|99999999999|a(n-1)|a(n)|a(0)|a(n)=|a(2n)=|+|-|*|/|^|(|)|=|,|.|;| mod | for | if |n>1| even "
                                + "| and | otherwise | thereafter | with |all |sqrt(|min(|binomial(|Sum_{k=1..n}|k|{|..|𝑛|_")
                        .split("\\|"));
        Random random = new Random(29);
        int read = 0;
        for (int i = 0; i < 8000; i++) {
            String text = random.ints(1 + random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            OwnFormula formula;
            try {
                formula = OwnFormula.parse(text);
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("Cannot use the formula '" + text.strip() + "': ");
                continue;
            }
            assertThat(formula.at(5, TERMS)).as(text).isEqualTo(formula.at(5, TERMS));
            read++;
        }
        assertThat(read).isGreaterThan(200);
    }
}
