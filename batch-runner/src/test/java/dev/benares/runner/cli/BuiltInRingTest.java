package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BuiltInRingTest extends ProductTest {
    private static final String RING = "hanoi --pegs 4 --rule cyclic ";

    @Test
    void eachGoalIsPredictedAtAnySize() {
        JsonNode rows = benares.json("predict " + RING + "--disks 64,1000 --goal B --goal C --goal D");
        assertThat(rows.findValuesAsString("basis")).hasSize(6).containsOnly("formula");
        assertThat(rows.findValuesAsString("predicted"))
                .containsSubsequence("2177571412725620", "2565538520996296", "2838383088102448");
        assertThat(fields(
                        benares.json("predict hanoi --arcs AC,CB,BD,DA --start D --goal C --disks 1000")
                                .get(0),
                        "predicted",
                        "difference"))
                .isEqualTo(fields(rows.get(3), "predicted", "difference"));
        assertThat(benares.ok("predict " + RING + "--disks 3 --goal B --goal D"))
                .contains("cyclic rule, A to B", "cyclic rule, A to D");
    }

    @Test
    void aPositionIsRefusedAtASizeThatItDoesNotFit() {
        assertThat(benares.run("predict " + RING + "--disks 1..2 --goal /2,1//")
                        .expect(2)
                        .err())
                .contains("no disk 2 among 1");
        assertThat(benares.run("predict " + RING + "--disks 65 --start B --goal B")
                        .expect(2)
                        .err())
                .contains("65 disks");
    }

    @Test
    void aWindowOfSixtyFourDisksNeedsNoSearch() {
        String tower = "hanoi --arcs AC,CB,BD,DA --start C --goal A --disks 64 ";
        benares.ok("solve " + tower + "--from 2^50 --count 1e6");
        assertThat(benares.ok("peek " + tower + "--at 2^50"))
                .contains("of 2,838,383,088,102,448"
                        + benares.ok("moves 1 --count 1").replaceFirst("\\d+", ""));
        assertThat(benares.sql("SELECT verdict, search_nodes FROM runs")).containsExactly("match null");
        assertThat(folder.resolve("cache")).doesNotExist();
        benares.ok("verify 1");
    }

    @Test
    void checkKnowsTheShortestLength() {
        Outcome begun = benares.withInput("AB\n".getBytes(UTF_8))
                .run("check " + RING + "--disks 64 --goal B --json --moves -")
                .expect(1);
        assertThat(fields(begun.json(), "predicted")).isEqualTo("2177571412725620");
        assertThat(begun.err()).doesNotContain("search");
    }

    @Test
    void searchedAndProvedRunsJoinItsSeries() throws IOException {
        String solve = "solve " + RING + "--goal C --method composed --name ring --disks ";
        assertThat(fields(benares.json(solve + "10 --prove").get(0), "measured", "basis"))
                .isEqualTo("1052 proof");
        assertThat(fields(benares.json(solve + "11 --search").get(0), "measured", "basis"))
                .isEqualTo("1790 search");
        assertThat(fields(benares.json(solve + "8").get(0), "measured", "basis"))
                .isEqualTo("360 formula");
        assertThat(benares.json("runs --series").findValuesAsString("basis")).containsExactly("search");
        benares.ok(solve + "11");
        benares.ok(solve + "8 --search");
        assertThat(benares.json("runs --series").findValuesAsString("basis")).containsExactly("formula");
        benares.ok("report --out", folder.resolve("site"));
        assertThat(Files.readString(folder.resolve("site/series/1.html"))).contains("618, 1052 for n = 1 to 10");
    }

    @Test
    void aSearchFromBeforeItWasBuiltInGivesWayOnceItIsOverItsBudget() {
        String solve = "solve " + RING + "--method composed --disks ";
        benares.ok(solve + "63 --search --budget 1ms");
        benares.sql("UPDATE run SET solution_source = 'search'");
        assertThat(benares.json(solve + "63..").valueStream().map(run -> fields(run, "id", "size", "basis")))
                .containsExactly("2 63 formula", "3 64 formula");
    }
}
