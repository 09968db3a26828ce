package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.proof.Proof;
import dev.benares.runner.database.judgement.JudgedColumns;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage is a fact, whoever finds it. */
class FoundDamageTest extends ProductTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hanoi --disks 6                | UPDATE segment SET content = X'00'              | report
            hanoi --disks 6                | UPDATE chunk SET checksum = '00000000'          | moves 1
            hanoi --disks 6                | UPDATE segment SET content = X'00'              | expand 1
            hanoi --disks 6                | DELETE FROM chunk                               | backup
            hanoi --disks 6 --store counts | DELETE FROM chunk                               | report
            hanoi --disks 6                | UPDATE run SET predicted = 64                   | runs
            hanoi --disks 6 --predict 63   | UPDATE run SET measured = 62                    | report
            hanoi --disks 6 --prove        | UPDATE run SET proof_hash = REPEAT('0', 64)     | show 1
            hanoi --disks 3 --arcs AB,BC,CA,AC | UPDATE solution SET checksum = '00000000'   | show 1
            slide --board 1,2/0,3          | DELETE FROM board_page                          | report
            slide --board 1,2/0,3          | UPDATE board_page SET results = ''              | runs
            slide --board 1,2/0,3          | UPDATE board_page SET moves = X'07'             | runs --json
            slide --board 1,2/0,3          | UPDATE run SET predicted = 3                    | report
            """)
    void theFinderExits1AndEveryLaterCommandKnows(String solve, String damage, String finder) throws IOException {
        benares.ok("solve " + solve);
        benares.sql(damage);
        Path site = folder.resolve("site");
        if (finder.equals("report")) {
            assertThat(benares.run("report --out", site).expect(1).err()).contains("Run 1: It is damaged");
            assertThat(Files.readString(site.resolve("runs/1.html")))
                    .contains("answer bad", "✗ damaged")
                    .doesNotContain("✓ match");
            assertThat(Files.readString(site.resolve("index.html"))).contains("came to harm");
            assertThat(Files.readString(site.resolve("summary.csv"))).contains(",damaged,");
        } else if (finder.equals("backup")) {
            benares.run("backup", folder.resolve("backup.zip")).expect(1);
        } else {
            benares.run(finder).expect(1);
        }
        assertThat(benares.sql("SELECT verdict FROM runs")).containsExactly("damaged");
        assertThat(benares.run("status").expect(1).out()).contains("Run 1 is damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"proof_hash = REPEAT('0', 64)", "proof_hash = NULL", "proof_bound = 20", "proof_bound = NULL"})
    void aRepairProvesAgainWhereTheRecordOfAProofHasChanged(String damage) {
        String[] result = {"status", "verdict", "basis", "predicted", "checksum", "proof"};
        String before = fields(
                benares.json("solve hanoi --disks 3 --pegs 4 --rule cyclic --prove")
                        .get(0),
                result);
        benares.sql("UPDATE run SET " + damage);
        assertThat(benares.run("verify 1").expect(1).out()).contains("record of its proof");
        benares.ok("verify 1 --repair");
        assertThat(fields(benares.json("show 1"), result)).isEqualTo(before);
    }

    @Test
    void aRecordThatWasWrongBeforeItWasSealedIsFoundByWritingTheProof() {
        String proof = fields(benares.json("solve hanoi --disks 3 --prove").get(0), "proof");
        Proof wrong = new Proof(BigInteger.valueOf(7), "0".repeat(64));
        benares.sql("UPDATE run SET proof_hash = '" + wrong.sha256() + "', proof_seal = '" + JudgedColumns.sealOf(wrong)
                + "'");
        benares.run("verify 1 --proof", folder.resolve("proof")).expect(1);
        assertThat(folder.resolve("proof")).doesNotExist();
        benares.run("status").expect(1);
        benares.ok("verify 1 --repair");
        assertThat(fields(benares.json("show 1"), "proof")).isEqualTo(proof);
    }

    @Test
    void aDamagedTermIsNoGroundForAPredictionUntilItIsMended() {
        benares.ok("solve hanoi --disks 2..3 --predict 2a(n-1)+1");
        benares.sql("DELETE FROM chunk WHERE run_id = 1");
        benares.run("verify --all").expect(1);
        assertThat(fields(benares.json("show 2"), "basis", "verdict")).isEqualTo("formula match");
        benares.ok("verify --all --repair");
        assertThat(fields(benares.json("show 2"), "basis", "verdict")).isEqualTo("given match");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "series_formula = 'n'",
                "series_formula = '(('",
                "series_formula = '15'",
                "formula_value = '99'",
                "ground = 'proof', basis = 'proof'"
            })
    void aRepairJudgesTheSeriesFromItsFacts(String damage) {
        benares.ok("solve hanoi --disks 3..4 --predict 2^n-1");
        benares.sql("UPDATE run SET " + damage + " WHERE id = 2");
        benares.run("verify 2").expect(1);
        benares.ok("verify 2 --repair");
        assertThat(fields(benares.json("show 2"), "prediction", "predicted", "verdict"))
                .isEqualTo("2^n-1 15 match");
    }

    @Test
    void aRepairThatCannotBringBoardsBackChangesNoFigure() {
        benares.ok("solve slide --board 1,2/0,3");
        benares.sql("DELETE FROM board_page");
        assertThat(benares.run("verify 1 --repair").expect(1).out()).contains("cannot be mended", "delete 1");
        assertThat(benares.sql("SELECT verdict, basis, measured FROM runs")).containsExactly("damaged bound 1");
    }

    @Test
    void aBFileNamesTheDamageThatLeavesAGap() {
        benares.ok("solve hanoi --disks 1..3");
        benares.sql("UPDATE run SET predicted = 4 WHERE id = 2");
        assertThat(benares.run("runs --format bfile").expect(1).err()).contains("verify 2 --repair");
    }
}
