package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.services.Pause;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A copy is checked in bulk, and is made after a study. */
class CopyOfManyRunsTest extends ProductTest {
    private Set<Long> damagedRuns() {
        try (Database database = benares.open()) {
            return benares.services(database, new Pause())
                    .copyCheck()
                    .damageIn(database)
                    .keySet();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --store blocks     | DELETE FROM chunk WHERE run_id = 2
            --store blocks     | UPDATE chunk SET checksum = '00000000' WHERE run_id = 2
            --store blocks     | UPDATE chunk SET segments = X'01' WHERE run_id = 2
            --store blocks     | UPDATE chunk SET tallies = 'x' WHERE run_id = 2
            --store blocks     | UPDATE chunk SET last_move = -5 WHERE run_id = 2
            --store blocks     | UPDATE move_row SET piece = 9 WHERE id = (SELECT first_key + 7 FROM move_page WHERE run_id = 2)
            --store rows       | DELETE FROM move_row WHERE id = (SELECT first_key + 7 FROM move_page WHERE run_id = 2)
            --store rows       | DELETE FROM move_page WHERE run_id = 2
            --store counts     | UPDATE chunk SET end_position = start_position WHERE run_id = 2
            --store counts     | UPDATE run SET tallies = '0,1' WHERE id = 2
            --store counts     | UPDATE run SET tallies = 'x' WHERE id = 2
            --store counts     | UPDATE run SET ground = 'conjecture', basis = 'conjecture' WHERE id = 2
            --predict 2^n-1    | UPDATE run SET series_formula = '7' WHERE id = 2
            --prove            | UPDATE run SET proof_bound = 6 WHERE id = 2
            --arcs AB,BC,CA,AC | UPDATE solution SET checksum = '00000000' WHERE run_id = 2
            --arcs AB,BC,CA,AC | DELETE FROM solution WHERE run_id = 2
            """)
    void damageIsFoundBetweenSoundRunsOfTheSamePlan(String options, String damage) {
        benares.ok("solve hanoi --disks 3 --repeat 3 " + options);
        assertThat(damagedRuns()).isEmpty();
        benares.sql(damage);

        assertThat(damagedRuns()).containsExactly(2L);
    }

    @Test
    void aDamagedSegmentCountsAgainstEveryRunThatSharesIt() {
        benares.ok("solve hanoi --disks 3 --repeat 3");
        benares.sql("UPDATE segment SET content = X'00'");

        assertThat(damagedRuns()).containsExactly(1L, 2L, 3L);
    }

    @Test
    void damageIsFoundWherePagesOfRowsMeet() {
        benares.ok("solve hanoi --disks 2 --repeat 260");
        benares.sql(
                "UPDATE move_row SET piece = 9 WHERE id IN (SELECT first_key + 1 FROM move_page WHERE run_id IN (249, 250, 251, 260))");

        assertThat(damagedRuns()).containsExactly(249L, 250L, 251L, 260L);
    }

    @Test
    void aCopyIsRenewedOnceTheRunsAndTheFileHaveDoubled() throws IOException {
        benares.ok("solve hanoi --disks 3");
        LastGood copies = new LastGood(DatabaseFile.at(benares.location()));
        Duration work = Duration.ofSeconds(10);
        assertThat(copies.isWorthIt(work, 30_000, Instant.now())).isFalse();
        try (RandomAccessFile sparse = new RandomAccessFile(benares.file().toFile(), "rw")) {
            sparse.setLength(100_000_000);
        }

        assertThat(copies.isWorthIt(work, 30_000, Instant.now())).isTrue();
        assertThat(copies.isWorthIt(work, 1, Instant.now())).isFalse();
        assertThat(copies.isWorthIt(Duration.ZERO, 30_000, Instant.now())).isFalse();
    }
}
