package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.moves.Segment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Proofs, from the product's search to the checker that is shipped as one file. */
class ProofsTest extends ProductTest {
    private Path proofOf(String solve) throws IOException {
        JsonNode run = benares.json("solve " + solve + " --prove").get(0);
        benares.ok("verify latest --proof", folder.resolve("proof.gz"));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("proof.gz")))) {
            byte[] text = in.readAllBytes();
            assertThat(HexFormat.of().formatHex(Segment.sha256().digest(text)))
                    .isEqualTo(fields(run.get("proof"), "sha256"));
            return folder.resolve("proof.gz");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            legend --method composed | 18446744073709551615 | proof
            hanoi --disks 64 --rule adjacent --method composed | 3433683820292512484657849089280 | proof
            hanoi --disks 7 --pegs 5 | 19 | proof
            hanoi --disks 0 | 0 | proof
            hanoi --disks 12 --pegs 4 --rule cyclic --goal B | 2576 | proof
            hanoi --disks 6 --arcs AD,D-B,BC,C-A,CD,BA | 25 | proof
            hanoi --disks 2 --arcs AB,BC | none | unsolvable
            """)
    void aStrangerCanCheckWhatWasProved(String solve, String bound, String basis) throws IOException {
        try (Child checker = Child.start(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "src/main/dist/checker/CheckProof.java",
                        proofOf(solve).toString()),
                benares.database())) {
            assertThat(checker.finish().expect(0).out()).contains(bound.equals("none") ? "no way" : " " + bound + " ");
        }
        assertThat(fields(benares.json("show latest"), "measured", "basis", "conjectured"))
                .isEqualTo(bound.replace("none", "null") + " " + basis + " false");
    }

    @Test
    void theShortestAttemptsGetFurtherEachTimeAndEndInTheSameProof() {
        String line = "solve hanoi --disks 22 --pegs 4 --rule cyclic --search --method composed --prove";
        String before = "";
        JsonNode run;
        do {
            run = benares.json(line + " --for 20ms").get(0);
            String now = fields(run, "measured", "status")
                    + org.apache.commons.io.FileUtils.sizeOfDirectory(
                            folder.resolve("cache").toFile())
                    + benares.sql("SELECT extent FROM run");
            assertThat(now).isNotEqualTo(before);
            before = now;
        } while (run.get("proof").isNull());
        assertThat(run.get("attempts").asInt()).isGreaterThan(1);
        assertThat(fields(run, "proof"))
                .isEqualTo(fields(
                        new Product(folder.resolve("other/db")).json(line).get(0), "proof"))
                .contains("662610");
    }

    /** The figures for the column's default are those of Benares 0.3.0. */
    @ParameterizedTest
    @CsvSource({
        "DEFAULT, d114889c, 59d204a5f70d3f2822a10799e5fd9e11b8b9310993951230ffb4946f45a492ed",
        "peg_naming, f1db7514, 8379757ad480c00768955536a1830c827f320d6df688b7ada4f4086998cc1476"
    })
    void aRunIsSearchedAndProvedAgainUnderTheNamingThatItRecords(String naming, String checksum, String sha256) {
        benares.ok("solve hanoi --disks 5,6 --arcs AD,D-B,BC,C-A,CD,BA --prove");
        benares.sql("UPDATE run SET proof_bound = 6, peg_naming = " + naming + " WHERE id = 2");
        benares.sql("UPDATE solution SET distance = 6 WHERE run_id = 2");
        benares.sql("DELETE FROM chunk WHERE run_id = 2");
        benares.ok("verify 2 --repair");
        JsonNode run = benares.json("show 2");
        assertThat(fields(run, "checksum")).isEqualTo(checksum);
        assertThat(fields(run.get("proof"), "sha256")).isEqualTo(sha256);
        benares.ok("verify 2 --proof", folder.resolve("proof"));
        benares.ok("verify 1 --proof", folder.resolve("brief"));
    }

    @Test
    void aBoundThatIsNotTheCountIsDamageAndOnlyAProvedRunHasAProof() {
        benares.ok("solve hanoi --disks 3 --prove");
        benares.ok("solve hanoi --disks 3");
        assertThat(benares.run("verify 2 --proof", folder.resolve("proof"))
                        .expect(2)
                        .err())
                .contains("--prove");
        benares.sql("UPDATE run SET proof_bound = 6 WHERE id = 1");
        assertThat(benares.run("verify 1").expect(1).out()).contains("record of its proof");
        benares.run("solve rings --rings 3 --prove").expect(2);
    }
}
