package dev.benares.core.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecurrenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 3 7 15 31 63 127 255 511               | a(n) = 2*a(n-1) + 1
            1 3 7 15 31 63 127 255                   |
            9 9 1 1 2 3 5 8 13 21 34 55 89           | a(n) = a(n-1) + a(n-2)
            64 96 144 216 324 486 729                |
            2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 |
            """)
    void isTheShortestThatFitsWithFiveTermsToSpare(String terms, String expected) {
        assertThat(Recurrence.fitting(
                                Arrays.stream(terms.split(" "))
                                        .map(BigInteger::new)
                                        .toList(),
                                1)
                        .map(Recurrence::toString)
                        .orElse(null))
                .isEqualTo(expected);
    }
}
