package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Solving;
import dev.benares.Textbook;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SolveTest extends ProductTest {
    @Test
    void fourDisksGiveTheDocumentedRun() {
        JsonNode run = benares.json("solve hanoi --disks 4 --threads 1").get(0);
        assertThat(fields(
                        run,
                        "id",
                        "name",
                        "puzzle",
                        "size",
                        "rule",
                        "method",
                        "store",
                        "status",
                        "first",
                        "predicted",
                        "measured",
                        "verdict",
                        "checksum",
                        "attempts",
                        "threads",
                        "fraction",
                        "secondsLeft"))
                .isEqualTo("1 null hanoi 4 classic blocks blocks completed 1 15 15 match 75616c77 1 1 1.0 0.0");
        assertThat(measured(run)).isEqualTo(15);
        assertThat(benares.ok("show latest")).contains("75616c77", "completed", "match", "//4 3 2 1");
        assertThat(benares.sql("SELECT status FROM batch_job_execution")).containsExactly("COMPLETED");
    }

    @Test
    void aSweepIsExactAtTheEdges() {
        List<JsonNode> runs =
                new ArrayList<>(benares.json("solve hanoi --disks 0..2").values());
        runs.addAll(benares.json("solve hanoi --disks 31..33").values());
        assertThat(runs).hasSize(6).allSatisfy(run -> {
            int disks = run.get("size").asInt();
            assertThat(fields(run, "measured", "verdict", "checksum"))
                    .isEqualTo(((1L << disks) - 1) + " match " + Textbook.checksum(disks));
            benares.ok("verify", run.get("id"));
        });
    }

    @ParameterizedTest
    @CsvSource({"2^63-100000,9223372036854675808,200000", "2^64-1,18446744073709551615,1"})
    void windowsOfTheLegendAreExact(String typed, BigInteger first, int count) {
        JsonNode run =
                benares.json("solve legend --from", typed, "--count", count).get(0);
        assertThat(fields(run, "name", "first", "measured", "checksum"))
                .isEqualTo("null " + first + " " + count + " " + Textbook.checksum(Textbook.moves(64, first, count)));
        benares.ok("verify 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--threads 1",
                "--threads 5 --checkpoint 1ms",
                "--store counts --threads 3",
                "--replay-all",
                "--STORE Blocks"
            })
    void theChecksumDependsOnTheMovesAlone(String options) {
        String solve = "solve hanoi --disks 25 --for 1ms " + options;
        JsonNode run = benares.json(solve).get(0);
        while (run.get("status").asString().equals("paused")) {
            run = benares.json(solve).get(0);
        }
        assertThat(run.get("attempts").asInt()).isGreaterThan(1);
        assertThat(fields(run, "id", "verdict", "checksum")).isEqualTo("1 match " + Textbook.checksum(25));
        assertThat(benares.sql("SELECT SUM(moves) FROM timings")).containsExactly("33554431");
        benares.ok("verify 1");
    }

    @Test
    void solveContinuesItsTwinUnlessToldOtherwise() {
        JsonNode first = benares.json("solve legend --for 20ms").get(0);
        JsonNode second = benares.json("solve legend --for 20ms").get(0);
        assertThat(fields(second, "id", "name", "status", "verdict", "attempts"))
                .isEqualTo("1 legend paused partial 2");
        assertThat(measured(second)).isGreaterThan(measured(first));
        assertThat(benares.ok("show LEGEND")).containsPattern("time left +[\\d.]+ (\\w+ )?years");
        assertThat(fields(benares.json("solve legend --for 20ms --new").get(0), "id"))
                .isEqualTo("2");
        assertThat(benares.run("show legend").expect(2).err()).contains("1, 2");
    }

    @Test
    void aContinuedSweepKeepsItsCompletedRuns() {
        String sweep = "solve hanoi --disks 20..28 --name sweep";
        assertThat(benares.json(sweep + " --for 1ms").findValuesAsString("status"))
                .hasSize(9)
                .contains("completed", "queued");
        assertThat(benares.json(sweep).findValuesAsString("verdict")).hasSize(9).containsOnly("match");
        assertThat(benares.json("runs")).hasSize(9);
    }

    @Test
    void resumeTakesTheLatestUnfinishedRunOrAll() {
        benares.ok("solve hanoi --disks 26..28 --for 1ms");
        assertThat(benares.json("resume").findValuesAsString("size")).containsExactly("28");
        assertThat(benares.json("resume --all").findValuesAsString("verdict")).containsExactly("match", "match");
        assertThat(benares.json("resume")).isEmpty();
    }

    @Test
    void aTerminalGetsABar() {
        assertThat(benares.onTerminal().run("solve hanoi --disks 26").expect(0).err())
                .contains("\r", "[################] 100%");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9})
    void aWrongMoveFailsTheRunAndIsNamed(int block) {
        AtomicInteger fills = new AtomicInteger();
        benares.withPuzzles(spec -> Solving.tampered(Families.puzzle(spec), (buffer, length) -> {
            if (fills.getAndIncrement() == 2 * block) {
                buffer[1] = buffer[0];
            }
            return length;
        }));
        Outcome outcome =
                benares.run("solve hanoi --disks 20 --threads 1 --json").expect(1);
        assertThat(outcome.err())
                .contains("Move " + (65_536 * block + 2) + " is illegal")
                .doesNotContain("Exception");
        assertThat(fields(outcome.json().get(0), "status", "verdict", "measured"))
                .isEqualTo("failed mismatch 0");
    }

    @Test
    void aLargeSweepIsQueuedOnceAndIdsAreNeverGivenAgain() {
        String line = "solve hanoi --disks 31..40 --repeat 100 --for 1ms";
        assertThat(benares.run(line).expect(0).err()).contains("Queuing 1,000 runs");
        benares.ok("delete 1000 --yes");
        benares.ok(line);
        assertThat(benares.sql("SELECT COUNT(*), MAX(id), COUNT(DISTINCT series) FROM run"))
                .containsExactly("1000 1001 1");
        assertThat(benares.sql("SELECT text FROM event WHERE kind = 'queued' ORDER BY id"))
                .containsExactly(
                        "Run 1 (hanoi, size 31) queued. So are the next 999.", "Run 1001 (hanoi, size 40) queued.");
        benares.ok("verify 1001");
    }
}
