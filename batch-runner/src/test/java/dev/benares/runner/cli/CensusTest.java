package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Reference;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            rings --rings 3                            | 8 5
            slide --shape 1x2                          | 2 null
            slide --shape 5x2 --walls 3-4              | 1814400 null
            hanoi --disks 7 --rule cyclic              | 2187 1223
            hanoi --disks 7 --pegs 5                   | 78125 19
            hanoi --disks 5 --pegs 8                   | 32768 9
            """)
    void findsWhatTheFormulasPredict(String puzzle, String expected) {
        assertThat(fields(benares.json("census " + puzzle).get(0), "measured", "measuredTransfer", "verdict"))
                .isEqualTo(expected + " match");
        benares.ok("verify 1");
        benares.ok("report --out", folder.resolve("site"));
    }

    @Test
    void goesOnFromEveryCheckpoint() {
        // Large enough that a warm JVM cannot finish it in the first few limits.
        String census = "census hanoi --disks 12 --pegs 4";
        JsonNode run = benares.json(census + " --for 1ms").get(0);
        for (int millis = 1; run.get("status").asString().equals("paused"); millis *= 2) {
            benares.ok("verify 1");
            run = benares.json("resume --for", millis + "ms").get(0);
        }
        assertThat(run.get("attempts").asInt()).isGreaterThan(2);
        assertThat(fields(run, "verdict", "checksum", "levels"))
                .isEqualTo(fields(benares.json(census).get(0), "verdict", "checksum", "levels"));
    }

    @Test
    void aSweepHoldsEachTransferToItsFormulaOrToASearch() {
        JsonNode runs = benares.json("census hanoi --disks 7..8 --pegs 4 --rule cyclic,star");
        assertThat(runs.findValuesAsString("verdict")).hasSize(4).containsOnly("match");
        assertThat(runs.findValuesAsString("predictedTransfer")).isEqualTo(runs.findValuesAsString("measuredTransfer"));
        benares.sql("UPDATE census_cursor SET searched = 5 WHERE run_id = 3");
        assertThat(benares.run("verify 3").expect(1).out()).contains("should be 5");
    }

    @Test
    void damagedPositionsAreFoundAgain() throws IOException {
        benares.ok("census slide --shape 2x5 --for 1ms");
        benares.ok("resume --for 1ms");
        File cache = benares.database().resolveSibling("cache/benares").toFile();
        Path positions = cache.listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(positions);
        bytes[bytes.length - 100] ^= 4;
        Files.write(positions, bytes);
        assertThat(fields(benares.json("resume").get(0), "measured", "verdict")).isEqualTo("1814400 match");
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void aDeletedCensusLeavesNoPositions() {
        benares.ok("census slide --shape 2x5 --for 1ms");
        benares.ok("delete 1");
        assertThat(benares.database().resolveSibling("cache/benares")).isEmptyDirectory();
    }

    @Test
    void theAdviceOnMemoryWorks() {
        String advice = benares.withVariable("BENARES_SEARCH_MEMORY", "1m")
                .run("census hanoi --disks 12 --pegs 4")
                .expect(2)
                .err();
        benares.withVariable("BENARES_SEARCH_MEMORY", advice.replaceAll("(?s).*=(\\w+).*", "$1"))
                .ok("census hanoi --disks 12 --pegs 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"slide --shape 4x4", "hanoi --disks 40"})
    void oneThatCannotFitIsRefusedWithTheEstimate(String puzzle) {
        assertThat(benares.run("census " + puzzle).expect(2).err()).contains("TiB of memory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "2x3", "2x4", "3x3", "2x5", "2x6", "2x2x2"})
    @Tag("campaign")
    void levelsAreThePublishedOnes(String shape) {
        List<String> published = Reference.rows("slide-levels.csv").stream()
                .filter(row -> row[0].equals(shape))
                .map(row -> row[2])
                .toList();
        assertThat(levels(benares.json("census slide --shape", shape).get(0))).isEqualTo(published);
    }
}
