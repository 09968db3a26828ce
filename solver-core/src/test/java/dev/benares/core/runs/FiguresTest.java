package dev.benares.core.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "0,0 s",
        "0.00042,0.42 ms",
        "0.9999,1 s",
        "61,61 s",
        "150,2.5 min",
        "86400,24 hours",
        "1e9,31.7 years",
        "18446744073709551615,585 billion years",
        "1e400,3.17 × 10^392 years"
    })
    void durationsTakeTheUnitThatSuits(BigDecimal seconds, String text) {
        assertThat(Figures.duration(seconds)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0,0%", "1e-12,0.0000000001%", "0.5,50%", "0.9999999,99.9%", "1,100%"})
    void aPercentageIsNeverRoundedToAllOrNothing(double fraction, String text) {
        assertThat(Figures.percent(fraction)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0,0", "-999,-999", "-1000,'-1,000'", "18446744073709551615,'18,446,744,073,709,551,615'"})
    void countsKeepEveryDigit(BigInteger count, String text) {
        assertThat(Figures.count(count)).isEqualTo(text);
    }
}
