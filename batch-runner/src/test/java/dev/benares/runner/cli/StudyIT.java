package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A study and a proof under real kills. */
@Tag("campaign")
class StudyIT extends ProductTest {
    @Test
    void aStudyThatIsKilledAgainAndAgainDoesEachRunOnce() throws IOException {
        Path study = Files.writeString(
                folder.resolve("my.toml"),
                "prove = true\n[[solve]]\npuzzle = 'hanoi'\narcs = 'all'\ndisks = '1..12'\nmethod = 'composed'");
        benares.ok("runs");
        for (int kills = 1; kills <= 3; kills++) {
            int done = 50 * kills;
            try (Child child = benares.start("study --verbose", study)) {
                Child.await(done + " runs", () -> child.reportedRuns() >= done || !child.isAlive());
                child.kill();
            }
        }
        assertThat(benares.json("study", study).findValuesAsString("basis"))
                .hasSize(18 * 12)
                .containsOnly("proof");
        assertThat(benares.sql("SELECT COUNT(*), COUNT(DISTINCT run) FROM timings"))
                .containsExactly("216 216");
        benares.ok("verify --all");
    }

    @ParameterizedTest
    @ValueSource(longs = {5, 6, 7, 8})
    void aStudyThatIsEditedKilledAndPrunedEndsAsAFreshOne(long seed) throws IOException {
        StudyWalk walk = new StudyWalk(benares, folder, seed);
        benares.ok("runs");
        for (int kills = 1; kills <= 3; kills++) {
            int done = 2 * kills;
            try (Child child = benares.start("study --verbose", walk.edit(seed > 6))) {
                Child.await(done + " runs", () -> child.reportedRuns() >= done || !child.isAlive());
                child.kill();
            }
            benares.ok("verify --all");
            walk.deleteSome();
        }
        walk.endsAs(newProduct(folder.resolve("fresh/db")));
    }

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void jobsThatCommitSideBySideNeverWaitForEachOther() {
        assertThat(benares.json(
                                "solve hanoi --disks 11..12 --pegs 4 --arcs A-B,B-C,C-D --arcs A-B,A-C,A-D --arcs AB,BC,CD,DA,AC --arcs AB,BC,CD,D-A"
                                        + " --method composed --prove --threads 4 --checkpoint 1ms")
                        .findValuesAsString("basis"))
                .hasSize(8)
                .containsOnly("proof");
    }

    @Test
    void aProofGoesOnAfterAKillAndTheShippedCheckerRunsAsItIs() {
        try (Child child = benares.start(
                "solve hanoi --disks 36 --pegs 4 --rule cyclic --search --method composed --prove --checkpoint 100ms --verbose")) {
            Child.await(
                    "some checking",
                    () -> child.messages().matches("(?s).*proving, 1\\d\\d,\\d+ potentials.*") || !child.isAlive());
            child.kill();
        }
        assertThat(fields(benares.json("show 1"), "status", "measured", "remark"))
                .isEqualTo("completed 1076134700 Its proof is interrupted.");
        assertThat(benares.run("status").expect(1).out()).contains("The proof of composed run 1 was interrupted");
        assertThat(fields(benares.json("resume").get(0), "attempts", "basis", "predicted"))
                .isEqualTo("2 proof 1076134700");
        benares.ok("solve hanoi --disks 9 --pegs 4 --rule star --prove");
        benares.ok("verify latest --proof", folder.resolve("proof.gz"));
        try (Child checker = Child.start(
                List.of(
                        Child.JAVA,
                        "src/main/dist/checker/CheckProof.java",
                        folder.resolve("proof.gz").toString()),
                benares.database())) {
            assertThat(checker.finish().expect(0).out())
                    .startsWith("Proved: at least " + measured(benares.json("show latest")) + " moves");
        }
    }
}
