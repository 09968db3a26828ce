package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class MeasuredRateTest extends ProductTest {
    @Test
    void answersWithARangeForEachMethodAndStoresNothing() {
        JsonNode row = benares.json("predict hanoi --disks 64 --rate measured --method recursive,blocks --threads 1")
                .get(0);
        assertThat(row.get("measured").findValuesAsString("method")).containsExactlyInAnyOrder("blocks", "recursive");
        for (JsonNode trial : row.get("measured")) {
            double slowest = trial.get("slowestRate").asDouble();
            double fastest = trial.get("fastestRate").asDouble();
            assertThat(trial.get("medianRate").asDouble()).isPositive().isBetween(slowest, fastest);
            assertThat(Double.parseDouble(trial.get("leastSeconds").asString()) * fastest)
                    .isCloseTo(0x1p64, withinPercentage(0.01));
            assertThat(Double.parseDouble(trial.get("mostSeconds").asString()) * slowest)
                    .isCloseTo(0x1p64, withinPercentage(0.01));
        }
        assertThat(benares.json("runs")).isEmpty();
    }

    @Test
    void aSolutionShorterThanItsThreadsIsTimedToo() {
        assertThat(benares.ok("predict rings --rings 1 --rate measured --threads 3"))
                .containsPattern("blocks .*/s to .*/s .* to ")
                .contains("time for 1 ring", "3 threads");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--disks 9 --rate measured --method composed|has no rate",
                "--disks 9 --rate measured --method peg-pairs --pegs 4|does not apply",
                "--disks 9 --rate measured --threads 0|0 threads",
                "--disks 0 --rate measured|nothing to time",
                "--disks 2 --rate measured --pegs 4 --arcs all|30 are the most",
                "--disks 9 --threads 2|Add --rate measured",
                "--disks 9 --rate mesured|write 'measured'"
            })
    void refusesWhatCannotBeTimed(String options, String message) {
        assertThat(benares.run("predict hanoi " + options).expect(2).err()).contains(message);
    }
}
