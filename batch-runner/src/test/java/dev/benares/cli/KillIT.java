package dev.benares.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code kill -9} at seeded random moments. */
class KillIT extends ProductTest {
    private final Random random = new Random(20_270_104);

    @Test
    void duringTheFirstMigration() {
        for (int kill = 0; kill < 3; kill++) {
            Product fresh = new Product(folder.resolve("db" + kill));
            try (Child solve =
                    fresh.start("solve hanoi --disks 10 --verbose").awaitMessage("Creating Schema History table")) {
                LockSupport.parkNanos(random.nextInt(200_000_000));
                assertThat(solve.kill().exitCode()).isEqualTo(137);
            }
            assertThat(fields(fresh.json("solve hanoi --disks 10").get(0), "checksum"))
                    .isEqualTo(Textbook.checksum(10));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "blocks,2,20000000000,false",
        "counts,1,20000000000,true",
        "rows,2,150000,true",
        "blocks,3,20000000000,true"
    })
    void duringASolveAndItsResumes(String store, int threads, long count, boolean aged) {
        String window = "solve legend --from 2^63-70000 --count " + count;
        String unbroken =
                fields(new Product(folder.resolve("unbroken")).json(window).get(0), "measured", "checksum", "verdict");
        benares.ok("runs");
        if (aged) {
            // The file then reuses its space at once, as any does after 45 s.
            benares.sql("SET RETENTION_TIME 0");
        }
        String options = " --verbose --checkpoint 5ms --threads " + threads;
        for (int kill = 0; kill < 3; kill++) {
            try (Child child = benares.start((kill == 0 ? window + " --store " + store : "resume") + options)
                    .awaitCheckpoint()) {
                LockSupport.parkNanos(random.nextInt(400_000_000));
                child.kill().expect(137);
                JsonNode run = benares.json("show 1");
                assertThat(fields(run, "status")).isEqualTo("interrupted");
                assertThat(measured(run)).isGreaterThanOrEqualTo(child.reported());
            }
        }
        assertThat(fields(benares.json("resume").get(0), "measured", "checksum", "verdict"))
                .isEqualTo(unbroken);
        assertThat(benares.sql("SELECT SUM(moves) FROM timings")).containsExactly(Long.toString(count));
        assertThat(benares.sql("SELECT COUNT(*) FROM moves"))
                .containsExactly(store.equals("rows") ? Long.toString(count) : "0");
        assertThat(benares.sql("SELECT status FROM batch_job_execution ORDER BY job_execution_id"))
                .containsExactly("FAILED", "FAILED", "FAILED", "COMPLETED");
        benares.ok("verify 1");
    }
}
