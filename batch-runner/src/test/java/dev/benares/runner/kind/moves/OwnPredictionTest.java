package dev.benares.runner.kind.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.Map;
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
            2n                    | 10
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
}
