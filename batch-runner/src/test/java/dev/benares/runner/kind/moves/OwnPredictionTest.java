package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnPredictionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2^n - 1               | 31
            -2^2 + 2^3^2          | 508
            (2^(n+1) - 1)/3       | 21
            -7/2 + -7%2           | -3
            2*a(n-1) + 1          | 31
            2n                | 10
            2a(n-1)+1         | 31
            a(n) = n(n+1)/2   | 15
            2^n*(1-2^-n)      | 31
            16*2^-1-1         | 7
            10^39/10^38           | 10
            (-1)^(10^30+1)        | -1
            a(n-2)                |
            1/(n-5)               |
            2^(4-n)               |
            """)
    void isExactOrHasNoValue(String formula, BigInteger expected) {
        assertThat(new OwnPrediction(formula)
                        .at(5, Map.of(4, BigInteger.valueOf(15)))
                        .orElse(null))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2^",
                "(n",
                "m",
                "1.5",
                "1e3",
                "pi",
                "sqrt(n)",
                "n>1",
                "\"x\"",
                "a(n)",
                "a(1,2)",
                "9^9^9^9",
                "10^40",
                "n n",
                "T(java.lang.System).exit(1)"
            })
    void refusesAllElse(String formula) {
        assertThatThrownBy(() -> new OwnPrediction(formula).at(5, Map.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Write it in n");
    }

    /** A random formula as text, with as few brackets as the usual precedence needs, and its value as a fraction. */
    private record Sample(String text, int level, BigInteger top, BigInteger bottom) {
        static Sample of(Random random, int depth) {
            if (depth == 0) {
                int choice = random.nextInt(8);
                return new Sample(
                        choice > 6 ? "a(n-1)" : choice > 4 ? "n" : "" + choice,
                        4,
                        BigInteger.valueOf(choice > 6 ? 15 : choice > 4 ? 5 : choice),
                        ONE);
            }
            Sample left = of(random, random.nextInt(depth));
            Sample right = of(random, depth - 1);
            BigInteger over = left.top.multiply(right.bottom);
            BigInteger under = right.top.multiply(left.bottom);
            BigInteger both = left.bottom.multiply(right.bottom);
            return switch (random.nextInt(8)) {
                case 0 -> new Sample(left.at(0) + " + " + right.at(1), 0, over.add(under), both);
                case 1 -> new Sample(left.at(0) + "-" + right.at(1), 0, over.subtract(under), both);
                case 2 -> new Sample(left.at(1) + "*" + right.at(2), 1, left.top.multiply(right.top), both);
                case 3 -> new Sample(left.at(1) + "(" + right.text + ")", 1, left.top.multiply(right.top), both);
                case 4 -> new Sample(left.at(1) + "/" + right.at(2), 1, floor(over, under), ONE);
                case 5 ->
                    new Sample(
                            left.at(1) + "%" + right.at(2), 1, over.subtract(under.multiply(floor(over, under))), both);
                case 6 -> new Sample("-" + right.at(2), 2, right.top.negate(), right.bottom);
                default -> left.toThe(of(random, random.nextInt(2)));
            };
        }

        Sample toThe(Sample exponent) {
            int power = new BigDecimal(exponent.top)
                    .divide(new BigDecimal(exponent.bottom))
                    .byteValueExact();
            if (Math.abs(power) > 6 || (power < 0 && top.signum() == 0)) {
                throw new ArithmeticException();
            }
            return new Sample(
                    at(4) + "^" + exponent.at(2),
                    3,
                    (power < 0 ? bottom : top).pow(Math.abs(power)),
                    (power < 0 ? top : bottom).pow(Math.abs(power)));
        }

        static BigInteger floor(BigInteger top, BigInteger bottom) {
            BigInteger[] parts = top.divideAndRemainder(bottom);
            return parts[1].signum() * bottom.signum() < 0 ? parts[0].subtract(ONE) : parts[0];
        }

        String at(int needed) {
            return level < needed ? "(" + text + ")" : text;
        }
    }

    @Test
    void agreesWithAnEvaluatorThatNeverParses() {
        Random random = new Random(21);
        for (int compared = 0; compared < 5000; ) {
            Sample sample;
            try {
                sample = Sample.of(random, 4);
            } catch (ArithmeticException noValue) {
                continue;
            }
            BigInteger[] value = sample.top().divideAndRemainder(sample.bottom());
            if (value[0].bitLength() < 120) {
                assertThat(new OwnPrediction(sample.text())
                                .at(5, Map.of(4, BigInteger.valueOf(15)))
                                .orElse(null))
                        .as(sample.text())
                        .isEqualTo(value[1].signum() == 0 ? value[0] : null);
                compared++;
            }
        }
    }
}
