package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

class SearchedTowersTest extends ProductTest {
    private static final String RING = "solve hanoi --pegs 4 --rule cyclic --search --disks ";

    private Path cache() {
        return folder.resolve("cache/benares");
    }

    @Test
    void aFoundSolutionIsARunLikeAnyOtherAndIsNeverSearchedForAgain() throws IOException {
        JsonNode composed = benares.json(RING + "30 --method composed").get(0);
        assertThat(fields(composed, "verdict", "basis", "arcs"))
                .isEqualTo("match search [\"AB\",\"BC\",\"CD\",\"DA\"]");
        benares.ok(RING + "30");
        FileSystemUtils.deleteRecursively(cache());
        benares.sql("DELETE FROM chunk WHERE run_id = 2");
        benares.ok("verify 2 --repair");
        assertThat(fields(benares.json("show 2"), "measured", "checksum"))
                .isEqualTo(fields(composed, "measured", "checksum"));
        benares.ok("report --out", folder.resolve("site"));
        assertThat(Files.readString(folder.resolve("site/runs/2.html"))).contains("D → A", "shortest by search");
        assertThat(cache()).doesNotExist();
    }

    @Test
    void peekShowsTheMoveThatARunHas() {
        String tower = "hanoi --pegs 4 --rule adjacent --disks 9";
        benares.ok("solve " + tower);
        assertThat(benares.ok("moves 1 --from 100 --count 1"))
                .isEqualTo("100: "
                        + benares.ok("peek " + tower + " --at 100")
                                .lines()
                                .findFirst()
                                .orElseThrow()
                                .replaceFirst(".*: ", "")
                        + "\n");
    }

    @Test
    void aWindowIsHeldToTheSolutionOnceThatIsFound() {
        assertThat(fields(benares.json(RING + "5 --from 71").get(0), "measured", "basis"))
                .isEqualTo("5 window");
        assertThat(benares.run(RING + "5 --from 70 --count 7").expect(1).err()).contains("ends at move 75");
        benares.ok("verify 1");
    }

    @Test
    void aDamagedJournalOrGrammarIsSearchedForAgain() throws IOException {
        assumeTrue(benares.isOnFile());
        String[] result = {"measured", "checksum", "verdict"};
        String before = fields(benares.json(RING + "22").get(0), result);
        Path journal = cache().toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(journal);
        bytes[bytes.length / 2] ^= 1;
        Files.write(journal, bytes);
        benares.sql("UPDATE solution SET distance = distance - 1");
        assertThat(benares.run("verify 1").expect(1).out()).contains("is damaged");
        benares.run("report --out", folder.resolve("site")).expect(1);
        benares.ok("verify 1 --repair");
        assertThat(fields(benares.json("show 1"), result)).isEqualTo(before);
    }

    @Test
    void aSearchThatOutgrowsItsMemoryPausesAndGoesOnLater() {
        Outcome paused = benares.withVariable("BENARES_SEARCH_MEMORY", "1m")
                .run(RING + "25 --json")
                .expect(1);
        assertThat(paused.err()).contains("Pausing", "1 MiB", "BENARES_SEARCH_MEMORY");
        assertThat(fields(paused.json().get(0), "status", "predicted")).isEqualTo("paused null");
        assertThat(fields(
                        benares.withVariable("BENARES_SEARCH_MEMORY", "1g")
                                .json(RING + "25")
                                .get(0),
                        "id",
                        "verdict"))
                .isEqualTo("1 match");
    }

    @Test
    void searchAndFormulaAgreeWhereBothAreThere() {
        for (String tower :
                List.of("--pegs 5 --disks 7", "--rule cyclic --disks 12", "--disks 3 --start 3/2,1/ --goal 2,1/3/")) {
            assertThat(fields(benares.json("solve hanoi --search " + tower).get(0), "measured", "basis"))
                    .isEqualTo(measured(benares.json("solve hanoi " + tower).get(0)) + " search");
        }
        assertThat(fields(
                        benares.json("solve hanoi --disks 4 --arcs a-b,b-c,c-a").get(0), "rule", "basis", "checksum"))
                .isEqualTo("classic formula 75616c77");
        assertThat(fields(
                        benares.json("census hanoi --disks 4 --pegs 4 --rule star")
                                .get(0),
                        "measured",
                        "verdict"))
                .isEqualTo("256 match");
    }

    @Test
    void anUnreachableGoalIsAnAnswer() {
        String tower = "hanoi --disks 3 --arcs AB,BC";
        assertThat(benares.ok("solve " + tower)).contains("unsolvable", "cannot be reached on the arcs AB,BC");
        benares.ok("verify 1");
        assertThat(benares.ok("predict " + tower)).contains("unreachable");
        assertThat(benares.run("peek " + tower + " --at 1").expect(2).err()).contains("cannot be reached");
    }

    @Test
    void checkJudgesLegalityWhereTheSearchIsTooLong() {
        benares.withInput("AB\nBC\nCD\n".getBytes(UTF_8));
        assertThat(benares.ok("check hanoi --pegs 4 --rule adjacent --disks 1 --require-optimal --moves -"))
                .contains("optimal: 3 moves");
        Outcome large = benares.withInput("AB\nBD\n".getBytes(UTF_8))
                .run("check hanoi --pegs 4 --rule adjacent --disks 40 --json --moves -")
                .expect(1);
        assertThat(large.err()).contains("more than a few seconds", "legality alone");
        assertThat(fields(large.json(), "firstIllegal", "predicted")).isEqualTo("2 null");
    }

    @Test
    void aSweepSaysFromWhichSizeAPredictionHolds() throws IOException {
        // Right from 4 disks on.
        String sweep = benares.run("solve hanoi --disks 1..10 --name s --predict 2*a(n-1)+1+floor(3/n)")
                .expect(1)
                .out();
        assertThat(sweep)
                .contains(
                        "holds from size 4 on, as far as 10; it fails at 2, 3",
                        "2*a(n-1) + 1, from n = 2. It fits as far as 10.");
        assertThat(fields(benares.json("show 1"), "basis") + " "
                        + fields(benares.json("show 3"), "predicted", "measured", "verdict", "basis"))
                .isEqualTo("formula 8 7 mismatch given");
        assertThat(benares.ok("runs s --format bfile")).startsWith("1 1\n2 3\n").endsWith("10 1023\n");
        benares.ok("report --out", folder.resolve("site"));
        assertThat(Files.readString(folder.resolve("site/index.html"))).contains("holds from size 4 on");
        benares.ok("delete 2");
        benares.ok("verify 3");
    }

    @Test
    void aSweepThatIsExtendedShowsItsWholeSeries() {
        benares.ok("solve hanoi --disks 1..8 --name s");
        assertThat(benares.ok("solve hanoi --disks 9..10 --name s")).contains("size 1 to 10", "2*a(n-1) + 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# b-file\n2 2\n3 6\n",
                "note,Moves,N\nx,2.0,2\ny,6,3\n",
                "\uFEFFMy guess\r\nn;moves\r\n2;2\r\n;\r\n3;\"6\"\r\n4;\r\n"
            })
    void aFileGivesPredictionsForTheSizesThatItHas(String content) throws IOException {
        JsonNode runs = benares.run(
                        "solve rings --rings 2..4 --json --predict-file",
                        Files.writeString(folder.resolve("b.txt"), content))
                .expect(1)
                .json();
        assertThat(runs.values().stream().map(run -> fields(run, "verdict", "basis")))
                .containsExactly("match given", "mismatch given", "match formula");
    }
}
