package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run's trouble is found among runs that are otherwise just like it. */
class AlikeRunsTest extends ProductTest {
    private List<String> runsWithProblems() {
        return benares.run("status --json").expect(1).json().get("problems").findValuesAsString("run");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tallies = 'x'",
                "checksum = 'zz'",
                "end_position = 'x'",
                "method = 'x'",
                "kind = 'x'",
                "rule = 'x'",
                "name = '7'",
                "store = 'x'",
                "predicted = 8",
                "measured = 6",
                "verdict = 'mismatch'",
                "basis = 'proof'",
                "proof_seal = ''",
                "status = 'failed', verdict = 'partial'",
                "status = 'running', verdict = 'partial'",
                "proving = TRUE, disputed = TRUE, verdict = 'mismatch'",
                "damage = 'Found.'"
            })
    void statusNamesTheRowsThatDiffer(String change) {
        benares.ok("solve hanoi --disks 3 --repeat 5");
        benares.sql("UPDATE run SET " + change + " WHERE id IN (2, 4)");

        assertThat(runsWithProblems()).containsExactly("2", "4");
    }

    @Test
    void statusNamesAndCountsEachRunOnceHoweverFarApart() {
        benares.ok("solve hanoi --disks 3 --repeat 60");
        benares.sql("UPDATE run SET predicted = 8 WHERE id IN (1, 30)");
        benares.sql("UPDATE run SET status = 'failed', verdict = 'partial' WHERE id IN (2, 60)");
        benares.sql("UPDATE run SET failure = 'Its own.' WHERE id = 60");

        assertThat(runsWithProblems()).containsExactly("1", "30", "2", "60");
        assertThat(benares.run("status --json").json().get("waiting").asInt()).isEqualTo(2);
    }
}
