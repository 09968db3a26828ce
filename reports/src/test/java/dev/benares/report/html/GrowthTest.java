package dev.benares.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {
    private static Growth growth(int largest, double factor) {
        SortedMap<Integer, Double> seconds = new TreeMap<>();
        IntStream.rangeClosed(1, largest)
                .forEach(size -> seconds.put(size, Math.max(0.002, 1e-9 * Math.pow(factor, size))));
        // A small run that stalled.
        seconds.put(2, 0.5);
        return new Growth(seconds);
    }

    @ParameterizedTest
    @CsvSource({"30,2,25", "20,3,16"})
    void fitsOnlyAboveTheNoise(int largest, double factor, int from) {
        Growth.Fit fit = growth(largest, factor).fit().orElseThrow();
        assertThat(fit.factor()).isCloseTo(factor, within(1e-9));
        assertThat(fit.from()).isEqualTo(from);
    }

    @Test
    void twoSizesAreNoFit() {
        assertThat(growth(26, 2).fit()).isEmpty();
    }

    @Test
    void aFitOfFewOrScatteredSizesSaysThatItIsWeak() {
        assertThat(growth(30, 2).fit().orElseThrow().weakness()).isEmpty();
        assertThat(growth(27, 2).fit().orElseThrow().weakness()).isEqualTo("only 3 sizes");
        Growth scattered = growth(30, 2);
        scattered.seconds().put(27, 1.0);
        assertThat(scattered.fit().orElseThrow().weakness()).contains("scattered");
    }
}
