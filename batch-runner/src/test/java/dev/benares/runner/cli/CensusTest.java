package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Reference;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CensusTest extends ProductTest {
    private static List<String> levels(JsonNode run) {
        return run.get("levels").values().stream().map(JsonNode::asString).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slide --shape 3x3                          | 181440 null
            slide --shape 1x4                          | 4 null
            slide --shape 3x3 --walls 2-5,4-5,5-6      | 63 null
            hanoi --disks 0                            | 1 0
            hanoi --disks 9                            | 19683 511
            hanoi --disks 8 --pegs 4                   | 65536 33
            rings --rings 12                           | 4096 2730
            """)
    void findsWhatTheFormulasPredict(String puzzle, String expected) {
        assertThat(fields(benares.json("census " + puzzle).get(0), "measured", "measuredTransfer", "verdict"))
                .isEqualTo(expected + " match");
        benares.ok("verify 1");
        benares.ok("report --out", folder.resolve("site"));
    }

    @Test
    void goesOnFromEveryCheckpoint() {
        JsonNode run =
                benares.json("census hanoi --disks 10 --pegs 4 --for 1ms").get(0);
        while (run.get("status").asString().equals("paused")) {
            benares.ok("verify 1");
            run = benares.json("resume --for 10ms").get(0);
        }
        assertThat(run.get("attempts").asInt()).isGreaterThan(2);
        assertThat(fields(run, "verdict", "checksum", "levels"))
                .isEqualTo(fields(
                        benares.json("census hanoi --disks 10 --pegs 4").get(0), "verdict", "checksum", "levels"));
    }

    @Test
    void damagedPositionsAreNeverBuiltOn() {
        benares.ok("census slide --shape 3x3 --for 1ms");
        benares.sql("UPDATE census_piece SET content = X'05'");
        assertThat(benares.run("resume").expect(1).err()).contains("damaged", "--repair");
        assertThat(benares.ok("verify 1 --repair")).contains("181,440 of 181,440");
    }

    @ParameterizedTest
    @ValueSource(strings = {"slide --shape 4x4", "hanoi --disks 40"})
    void oneThatCannotFitIsRefusedWithTheEstimate(String puzzle) {
        assertThat(benares.run("census " + puzzle).expect(2).err()).contains("TiB of memory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "2x3", "2x4", "3x3", "2x5", "2x2x2"})
    @Tag("optional")
    void levelsAreThePublishedOnes(String shape) {
        List<String> published = Reference.rows("slide-levels.csv").stream()
                .filter(row -> row[0].equals(shape))
                .map(row -> row[2])
                .toList();
        assertThat(levels(benares.json("census slide --shape", shape).get(0))).isEqualTo(published);
    }
}
