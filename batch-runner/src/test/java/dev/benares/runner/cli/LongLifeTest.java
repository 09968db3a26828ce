package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LongLifeTest extends ProductTest {
    private static final String TOTALS = "SELECT SUM(moves), SUM(seconds), SUM(cpu_seconds) FROM timings WHERE run = 1";

    @ParameterizedTest
    @ValueSource(strings = {"blocks", "counts"})
    void oldChunksAreMergedKeepingTheirFigures(String store) {
        SettableClock clock = new SettableClock();
        clock.set(Instant.parse("2027-01-04T02:00:00Z"));
        benares.withClock(clock)
                .ok("solve legend --from 1000 --count 8e7 --method recursive --checkpoint 1ms --store", store);
        String shown = benares.ok("show 1 --json");
        List<String> totals = benares.sql(TOTALS);
        assertThat(benares.sql("SELECT run FROM timings")).hasSizeGreaterThan(32);
        benares.sql("INSERT INTO segment VALUES ('unused', TRUE, X'00')");
        clock.advance(Duration.ofHours(1));
        benares.ok("solve hanoi --disks 1");
        assertThat(benares.sql("SELECT run FROM timings")).containsExactlyInAnyOrder("1", "2");
        assertThat(benares.sql(TOTALS)).isEqualTo(totals);
        assertThat(benares.sql("SELECT id FROM segment")).doesNotContain("unused");
        assertThat(benares.ok("show 1 --json")).isEqualTo(shown);
        benares.ok("verify 1");
    }

    @Test
    void oldJobExecutionsArePrunedAndDeleteGivesSpaceBack() {
        benares.ok("solve legend --for 1ms");
        benares.ok("solve hanoi --disks 1 --repeat 105 --store rows");
        // The last 100, both commands, and that of the unfinished run.
        assertThat(benares.sql("SELECT COUNT(*) FROM batch_job_execution")).containsExactly("103");
        assumeTrue(benares.isOnFile(), "A server looks after its own space");
        benares.ok("solve hanoi --disks 18 --store rows");
        long before = benares.file().toFile().length();
        benares.ok("delete latest");
        assertThat(benares.file().toFile().length()).isLessThan(before / 4);
    }

    @Test
    void aBackupOfARunningSolveRestoresVerifiesAndResumes() throws IOException {
        Path backup = folder.resolve("backup");
        benares.ok("solve legend --for 1ms");
        CompletableFuture<String> solve =
                CompletableFuture.supplyAsync(() -> benares.ok("resume --checkpoint 1ms --for 1m"));
        Child.await("the solve", () -> fields(benares.json("show 1"), "status").equals("running"));
        benares.ok("backup", backup);
        benares.run("restore --yes", backup).expect(3);
        benares.ok("stop 1");
        solve.join();
        assertThat(benares.run("backup", backup).expect(2).err()).contains("--yes");
        assertThat(benares.run("restore", backup).expect(2).err()).contains("--yes");

        Product restored = new Product(folder.resolve("restored"));
        assertThat(fields(restored.json("restore", backup).get(0), "status")).isEqualTo("interrupted");
        restored.ok("resume --for 1ms");
        restored.ok("verify legend");

        byte[] bytes = Files.readAllBytes(backup);
        bytes[bytes.length / 2] ^= 1;
        String shown = benares.ok("show 1");
        assertThat(benares.run("restore --yes", Files.write(backup, bytes))
                        .expect(2)
                        .err())
                .contains("damaged");
        assertThat(benares.ok("show 1")).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hanoi --disks 25                | UPDATE segment SET content = X'00' WHERE leaf                | 1
            hanoi --disks 12 --store rows   | DELETE FROM move_row WHERE id = 77                           | 1
            hanoi --disks 25                | DELETE FROM chunk WHERE first_move = 1                       | 2
            hanoi --disks 25 --store counts | UPDATE chunk SET checksum = '00000000' WHERE first_move > 1  | 2
            hanoi --disks 25                | UPDATE run SET tallies = '1'                                 | 2
            legend --for 1ms                | UPDATE chunk SET tallies = 'x' WHERE first_move = 1          | 2
            legend --method composed        | DELETE FROM chunk                                            | 2
            """)
    void repairBringsARunBackToWhatItWas(String puzzle, String damage, int attempts) {
        String before = fields(benares.json("solve " + puzzle).get(0), "status", "verdict", "measured", "checksum");
        benares.sql(damage);
        benares.run("verify 1").expect(1);
        benares.ok("verify 1 --repair");
        assertThat(fields(benares.json("show 1"), "status", "verdict", "measured", "checksum", "attempts"))
                .isEqualTo(before + " " + attempts);
    }

    @Test
    void runsFeedADashboard() {
        benares.ok("solve hanoi --disks 4 --name", "a \"b\" \\");
        assertThat(benares.ok("runs --format prometheus"))
                .contains(
                        "# TYPE benares_run_measured_moves gauge\nbenares_run_measured_moves{run=\"1\",name=\"a \\\"b\\\" \\\\\",puzzle=\"hanoi\",size=\"4\",method=\"blocks\"} 15\n");
    }
}
