package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PuzzlesTest extends ProductTest {
    @ParameterizedTest
    @CsvSource({
        "hanoi --disks 17 --rule cyclic,28357375",
        "hanoi --disks 15 --rule ADJACENT,14348906",
        "hanoi --disks 64 --pegs 4,18433",
        "rings --rings 24,11184810",
        "rings --rings 24 --rule paired,8388607",
        "rings --rings 5 --start 11010 --goal 00001,18",
        "hanoi --disks 24 --goal B,16777215"
    })
    void everyPuzzleIsSolvedResumedVerifiedAndComposed(String puzzle, String moves) {
        JsonNode run =
                benares.json("solve " + puzzle + " --threads 1 --for 1ms").get(0);
        run = run.get("status").asString().equals("paused")
                ? benares.json("resume").get(0)
                : run;
        JsonNode composed =
                benares.json("solve " + puzzle + " --method composed").get(0);
        assertThat(fields(run, "measured", "verdict", "checksum"))
                .isEqualTo(moves + " match " + fields(composed, "checksum"));
        benares.ok("verify 1");
        benares.ok("verify 2");
    }

    @Test
    void theLegendIsComposedReadBackAndProvedAgain() {
        JsonNode run = benares.json("solve legend --method composed").get(0);
        assertThat(fields(run, "name", "measured", "verdict", "movesPerSecond"))
                .isEqualTo("null 18446744073709551615 match null");
        assertThat(benares.file().toFile().length()).isLessThan(4 << 20);
        assertThat(benares.ok("moves 1 --from 2^63 --count 1")).isEqualTo("9223372036854775808: disk 64 from A to C\n");
        assertThat(benares.ok("verify 1")).contains("composed");
        assertThat(benares.json("show 1").get("tallies").get(0))
                .hasToString("{\"disk\":1,\"measured\":\"9223372036854775808\",\"predicted\":\"9223372036854775808\"}");
        benares.sql("DELETE FROM segment WHERE id = (SELECT MIN(id) FROM segment)");
        benares.run("verify 1").expect(1);
    }

    @Test
    void methodsRace() {
        String text = benares.ok("solve hanoi --disks 20 --method recursive,Peg-Pairs,alternating --repeat 2");
        assertThat(text).contains("median rate").containsPattern("peg-pairs +2 ");
        assertThat(benares.json("runs").findValuesAsString("checksum"))
                .hasSize(6)
                .containsOnly(Textbook.checksum(20));
    }

    @Test
    void ringsShowInTheViewAndManyPegsAsConjectured() {
        benares.ok("solve rings --rings 3 --rule paired");
        assertThat(benares.sql("SELECT ring, action FROM moves ORDER BY step"))
                .containsExactly("1 off", "3 off", "1 on", "1+2 off");
        assertThat(benares.ok("solve hanoi --disks 3 --pegs 4")).doesNotContain("conjectured");
        assertThat(benares.ok("solve hanoi --disks 3 --pegs 5")).contains("conjectured");
    }
}
