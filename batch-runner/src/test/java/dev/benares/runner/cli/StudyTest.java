package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Studies, open ends, budgets and series. */
class StudyTest extends ProductTest {
    private static final String RING =
            "name = 'ring'\n[[solve]]\npuzzle = 'hanoi'\npegs = 4\nrule = 'cyclic'\ngoal = ['B', 'D']\nmethod = 'composed'\n";

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("my.toml"), text);
    }

    private String counts(Path study) {
        return fields(benares.json("study --dry-run", study), "done", "unfinished", "new");
    }

    private List<String> column(String name) {
        return benares.json("runs").valueStream().map(run -> fields(run, name)).toList();
    }

    @Test
    void doesWhatIsMissingAndNothingTwice() throws IOException {
        benares.ok("solve hanoi --pegs 4 --rule cyclic --goal B --disks 2 --method composed --name ring");
        Path study = file(RING + "disks = '1..3'");
        assertThat(counts(study)).isEqualTo("1 0 5");
        assertThat(benares.json("study", study)).hasSize(6);
        file("[[census]]\npuzzle = 'slide'\nshape = ['2x2', '2x3']\n"
                + RING.replace("name = 'ring'\n", "").replace("['B', 'D']", "['D', 'B']")
                + "name = 'ring'\ndisks = [4, 1, 2, 3]");
        assertThat(counts(study)).isEqualTo("6 0 4");
        assertThat(benares.json("study", study).findValuesAsString("verdict"))
                .hasSize(10)
                .containsOnly("match");
        benares.ok("study", study);
        assertThat(column("attempts")).hasSize(10).containsOnly("1");
        assertThat(column("name")).containsOnly("ring", "my");
        benares.ok("verify --all");
    }

    @Test
    void aChangedPredictionIsAFindingOnceAndAProofRepeatsNothing() throws IOException {
        Path study = file(RING + "disks = '1..6'\n");
        benares.ok("study", study);
        List<String> checksums = column("checksum");
        file(RING + "disks = '1..6'\npredict = '2*a(n-1)+1'\n");
        benares.run("study", study).expect(1);
        assertThat(column("attempts")).containsOnly("1");
        long told = benares.json("events").findValuesAsString("kind").stream()
                .filter("mismatch"::equals)
                .count();
        assertThat(told)
                .isPositive()
                .isEqualTo(column("verdict").stream().filter("mismatch"::equals).count());
        benares.ok("status");
        benares.ok("verify --all");
        file(RING + "disks = '1..6'\npredict = '2*a(n-1)+1'\nprove = true");
        assertThat(counts(study)).isEqualTo("0 12 0");
        benares.ok("study", study);
        assertThat(benares.json("events").findValuesAsString("kind"))
                .filteredOn("mismatch"::equals)
                .hasSize((int) told);
        file(RING + "disks = '1..6'");
        assertThat(benares.json("study", study).valueStream().map(run -> fields(run, "verdict", "basis")))
                .containsOnly("match proof");
        assertThat(column("checksum")).isEqualTo(checksums);
        assertThat(benares.sql("SELECT COUNT(*) FROM timings")).containsExactly("12");
        benares.ok("verify --all");
    }

    @Test
    void twoAtOnceShareTheWork() throws IOException {
        Path study = file("[[solve]]\npuzzle = 'hanoi'\narcs = 'all'\ndisks = '1..3'");
        benares.ok("runs");
        CompletableFuture<JsonNode> other = CompletableFuture.supplyAsync(() -> benares.json("study", study));
        assertThat(List.of(benares.json("study", study), other.join()))
                .allMatch(runs ->
                        runs.size() == 54 && !runs.findValuesAsString("verdict").contains("partial"));
        assertThat(column("attempts")).hasSize(54).containsOnly("1");
    }

    @Test
    void aScheduleReadsTheFileAtEachFiringAndAFindingLeavesItWell() throws IOException {
        benares.ok("schedule add nightly --cron @daily -- study", file(RING + "disks = 1"));
        benares.ok("schedule run nightly");
        file(RING + "disks = '1..2'\npredict = '7'");
        assertThat(benares.run("schedule run nightly").expect(1).out()).contains("mismatch");
        benares.ok("status");
        assertThat(benares.ok("schedule run nightly")).contains("completed");
        assertThat(column("attempts")).containsExactly("1", "1", "1", "1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [[solve]]~puzzle = 'hanoi'~discs = 3 | line 3: 'discs' | Did you mean 'disks'?
            [[solve]]~puzzle = 'hanoi'~rule = 'cyclc'~disks = 3 | line 3: 'cyclc' | Did you mean 'cyclic'?
            budgit = '1s'~[[solve]]~puzzle = 'hanoi'~disks = 3 | line 1 | Did you mean 'budget'?
            [[solve]]~puzzle = 'hanio'~disks = 3 | line 2 | Did you mean 'hanoi'?
            [[solve]]~puzzle = 'rings'~rings = 3~~[[solve]]~puzzle = 'hanoi'~disks = 65~pegs = 4 | line 7 | 65 disks
            [[solve]]~puzzle = 'hanoi'~disks = 1..3 | line 3 | in quotes
            [solve]~puzzle = 'hanoi' | line 1 | [[solve]]
            [[solve]]~rule = 'cyclic'~disks = 3 | line 1 | names no puzzle
            [[solve]]~puzzle = 'hanoi'~disks = 3~prove = 'yes' | line 4 | true or false
            [[solve]]~puzzle = 'hanoi'~predict-file = 'none.txt'~disks = 3 | line 3 | none.txt
            """)
    void everythingIsCheckedBeforeAnythingRuns(String text, String where, String remedy) throws IOException {
        assertThat(benares.run("study", file(text.replace('~', '\n'))).expect(2).err())
                .contains(where, remedy);
        assertThat(benares.file()).doesNotExist();
    }

    @Test
    void anOpenEndGoesToTheLargestSizeAndItsSeriesHasItsRecurrence() {
        benares.ok("solve rings --rings 50..55 --method composed");
        assertThat(benares.ok("solve rings --rings 45.. --method composed --predict 2a(n-1)+n%2")
                        .lines())
                .hasSizeLessThan(14);
        assertThat(column("size")).hasSize(20).doesNotHaveDuplicates();
        JsonNode series = benares.json("runs --series").get(0);
        assertThat(fields(series, "recurrence", "holdsFrom", "endedBy"))
                .isEqualTo("{\"coefficients\":[1,2],\"constant\":1,\"from\":47} 46 null");
        assertThat(series.get("terms").get("64").asString()).isEqualTo("12297829382473034410");
    }

    @Test
    void aRunOverItsBudgetEndsItsSeriesAloneAndALargerBudgetTakesItUp() {
        String line = "solve hanoi --disks 3,60,61 --method blocks,composed --budget ";
        assertThat(benares.json(line + "300ms").valueStream().map(run -> fields(run, "method", "size", "status")))
                .containsExactly(
                        "blocks 3 completed",
                        "blocks 60 over-budget",
                        "composed 3 completed",
                        "composed 60 completed",
                        "composed 61 completed");
        assertThat(benares.json("runs --series").valueStream().map(series -> fields(series, "endedBy")))
                .containsExactly("time", "null");
        benares.ok("status");
        benares.ok("resume --all");
        JsonNode over = benares.json(line + "300ms").get(1);
        assertThat(fields(over, "attempts", "remark")).startsWith("1 It is over its budget of time");
        assertThat(measured(benares.json(line + (int) (over.get("seconds").asDouble() * 1000 + 300) + "ms")
                        .get(1)))
                .isGreaterThan(measured(over));
    }

    @Test
    void memoryEndsASeriesOfSearchesOrCensuses() {
        benares.withVariable("BENARES_SEARCH_MEMORY", "1m");
        benares.ok("solve hanoi --disks 7.. --pegs 4 --rule adjacent,star --method composed --threads 2");
        benares.ok("census hanoi --disks 10.. --pegs 4");
        assertThat(benares.json("runs --series").findValuesAsString("endedBy"))
                .containsExactly("memory", "memory", "memory");
        assertThat(benares.json("runs --status over-budget").findValuesAsString("remark"))
                .allMatch(remark -> remark.contains("memory, 1 MiB"));
        benares.ok("status");
    }

    @Test
    void workGoesBreadthFirst() {
        assertThat(benares.json("solve hanoi --disks 62.. --arcs all --method composed --threads 1"))
                .hasSize(3 * 18);
        assertThat(column("size").subList(0, 18)).containsOnly("62");
    }

    @Test
    void twoTablesShareTheirRunOfNoDisks() throws IOException {
        String table = "[[solve]]\npuzzle = 'hanoi'\ndisks = '0..2'\n";
        benares.ok("study", Files.writeString(folder.resolve("starts.toml"), table + table + "start = 'B'"));
        assertThat(benares.sql("SELECT size, attempts FROM runs WHERE verdict = 'match' ORDER BY size"))
                .containsExactly("0 1", "1 1", "1 1", "2 1", "2 1");
    }

    @Test
    void aQuerySeesTheViewsAndChangesNothing() {
        benares.ok("solve hanoi --disks 3 --pegs 4 --rule cyclic --search");
        benares.sql("UPDATE run SET status = 'running'");
        assertThat(fields(
                        benares.json("db --query", "SELECT status, measured, search_nodes > 0 AS searched FROM runs")
                                .get(0),
                        "status",
                        "measured",
                        "searched"))
                .isEqualTo("interrupted 21 true");
        assertThat(benares.ok("db --format csv --query", "SELECT COUNT(*) AS n FROM moves"))
                .isEqualTo("n\r\n21\r\n");
        Path written = folder.resolve("written.csv");
        for (String sql : List.of(
                "DELETE FROM run",
                "SELECT * FROM schedule",
                "SELECT * FROM OLD TABLE (DELETE FROM run)",
                "CALL CSVWRITE('" + written + "', 'SELECT 1')",
                "SELEKT")) {
            assertThat(benares.run("db --query", sql).expect(2).err()).contains("Give one SELECT");
        }
        assertThat(written).doesNotExist();
        assertThat(benares.sql("SELECT status FROM runs")).containsExactly("running");
    }
}
