package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said of a series does not depend on the order in which its facts came. */
class HistoryTest extends ProductTest {
    private static final String RING =
            "[[solve]]\npuzzle = 'hanoi'\npegs = 4\nrule = 'cyclic'\ngoal = 'B'\nsearch = true\nmethod = 'composed'\n";
    private static final String CLASSIC = "[[solve]]\npuzzle = 'hanoi'\nmethod = 'composed'\n";

    private Path file(String... lines) throws IOException {
        return Files.writeString(folder.resolve("my.toml"), String.join("\n", lines));
    }

    private List<String> runs(String... names) {
        return benares.json("runs").valueStream().map(run -> fields(run, names)).toList();
    }

    private String series(String... names) {
        return fields(benares.json("runs --series").get(0), names);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void aStudyThatIsEditedPausedAndPrunedEndsAsAFreshOne(long seed) throws IOException {
        StudyWalk walk = new StudyWalk(benares, folder, seed);
        for (int step = 0; step < 4; step++) {
            walk.edit(seed > 2);
            walk.study(step == 2 ? "--for 20ms" : "");
            walk.deleteSome();
        }
        walk.endsAs(newProduct(folder.resolve("fresh/db")));
    }

    @Test
    void aWidenedStudyFindsTheFailureThatItsNewTermsShowAndADeletionTakesItBack() throws IOException {
        String predict = "predict = 'a(n-1)+a(n-2)+a(n-3)-2a(n-5)'";
        benares.run("study", file(RING, predict, "disks = '3..10'")).expect(1);
        assertThat(benares.run("study", file(RING, predict, "disks = '1..10'"))
                        .expect(1)
                        .out())
                .contains("fails at 7, 9, 10");
        assertThat(fields(benares.json("show 5"), "size", "predicted", "verdict"))
                .isEqualTo("7 171 mismatch");
        benares.ok("study", folder.resolve("my.toml"));

        benares.ok("delete 10");
        assertThat(fields(benares.json("show 5"), "predicted", "verdict", "basis"))
                .isEqualTo("179 match search");
    }

    @Test
    void aCountStaysCompletedAndItsSeriesGoesOnWhateverBecomesOfItsProof() throws IOException {
        benares.ok("study", file(RING, "disks = '17..18'"));
        Path proving = file(RING, "disks = '17..18'", "prove = true", "budget = '1ms'");
        benares.ok("study", proving);
        assertThat(runs("status", "verdict", "basis", "proof"))
                .containsExactly("completed match search null", "completed match search null");
        assertThat(runs("remark").get(0)).startsWith("Its proof is over its budget of time");
        assertThat(runs("remark").get(1)).isEqualTo("Its proof is not begun.");
        assertThat(benares.json("resume --all")).isEmpty();
        assertThat(benares.sql("SELECT status FROM runs")).containsOnly("completed");
        assertThat(series("endedBy", "basis")).isEqualTo("null search");
        assertThat(fields(benares.json("study --dry-run", proving), "done", "unfinished"))
                .isEqualTo("2 0");

        benares.ok("study", file(RING, "disks = '17..18'"));
        benares.ok("resume --all");
        assertThat(runs("status", "remark", "proof", "attempts"))
                .containsExactly("completed null null 2", "completed null null 1");
    }

    @Test
    void anOpenEndGoesOnPastProofsThatOutgrowTheMemory() {
        benares.withVariable("BENARES_SEARCH_MEMORY", "1m");
        benares.ok("solve hanoi --pegs 6 --disks 62.. --prove");
        assertThat(runs("status", "basis"))
                .containsExactly("completed conjecture", "completed conjecture", "completed conjecture");
        assertThat(runs("remark").get(0)).startsWith("Its proof is over its budget of memory");
        assertThat(runs("remark")).endsWith("Its proof is not begun.", "Its proof is not begun.");
    }

    @Test
    void anUnfinishedSearchLosesItsPredictionAndKeepsItsBasis() throws IOException {
        benares.ok("study --for 1ms", file(RING, "disks = 40", "predict = '2^n'"));
        assertThat(runs("predicted", "basis")).containsExactly("null given");
        benares.ok("study --for 1ms", file(RING, "disks = 40"));
        assertThat(runs("predicted", "basis", "prediction")).containsExactly("null search null");
    }

    @Test
    void replayAllIsOtherWork() throws IOException {
        String plain = "[[solve]]\npuzzle = 'hanoi'\ndisks = 21\n";
        benares.ok("study", file(plain));
        assertThat(fields(benares.json("study --dry-run", file(plain, plain, "replay-all = true")), "done", "new"))
                .isEqualTo("1 1");
        assertThat(fields(
                        benares.json("study", file(plain, "replay-all = true")).get(0), "id", "playedSingly"))
                .isEqualTo("2 2097151");
        assertThat(benares.ok("runs --series")).contains("blocks, replay-all");
    }

    @Test
    void aValueThatNoCountCanEqualIsADifferenceAndEndsNothing() throws IOException {
        benares.ok("study", file(CLASSIC, "disks = '60..62'"));
        benares.run("study", file(CLASSIC, "disks = '60..'", "predict = 'a(n-1)^3'"))
                .expect(1);
        assertThat(runs("size", "predicted", "verdict"))
                .endsWith("61 null mismatch", "62 null mismatch", "63 null mismatch", "64 null mismatch");
        assertThat(benares.ok("show 5")).contains("The prediction", "digits");

        benares.run("solve hanoi --disks 38.. --method composed --predict 10^n --name tens")
                .expect(1);
        assertThat(benares.json("runs tens")).hasSize(27);
    }

    @Test
    void aFormulaThatIsRefusedChangesNoRun() throws IOException {
        benares.ok("study", file(CLASSIC, "disks = '36..42'", "predict = '2^n-1'"));
        benares.run("study", file(CLASSIC, "disks = '36..42'", "predict = '10^n'"))
                .expect(2);
        assertThat(runs("prediction", "verdict")).containsOnly("2^n-1 match");
    }

    @Test
    void theLatestFormulaIsHeldToEveryTermAndDecidesTheVerdictsOfTheRunsThatCameWithOne() {
        benares.ok("solve hanoi --disks 1..2 --predict 2n-1");
        assertThat(benares.run("solve hanoi --disks 3").expect(0).err()).contains("fails at size 3.");
        assertThat(series("holdsFrom")).isEqualTo("null");
        assertThat(benares.run("solve hanoi --disks 4 --predict n^2-1")
                        .expect(1)
                        .err())
                .contains("fails at size 1, 3.");
        benares.ok("solve hanoi --disks 5");
        assertThat(runs("prediction", "verdict"))
                .containsExactly("n^2-1 mismatch", "n^2-1 match", "null match", "n^2-1 match", "null match");
        benares.ok("solve hanoi --disks 6 --predict 2^n-1");
        assertThat(series("holdsFrom", "holdsTo")).isEqualTo("1 6");
    }

    @Test
    void aSolveThatGoesOnWithARunGivesItsSeriesTheLatestFormula() {
        benares.ok("solve hanoi --disks 50 --for 1ms --predict 2^n-1");
        benares.run("solve hanoi --disks 3 --predict 2^n").expect(1);
        benares.ok("solve hanoi --disks 50 --for 1ms --predict 2^n-1");
        assertThat(runs("prediction", "verdict")).containsExactly("2^n-1 partial", "2^n-1 match");
    }

    @Test
    void aStudysPredictionIsForItsWholeSeries() throws IOException {
        benares.ok("study", file(CLASSIC, "disks = '1..4'"));
        assertThat(benares.run("study", file(CLASSIC, "disks = '1..3'", "predict = 'min(2^n-1, 7)'"))
                        .expect(1)
                        .out())
                .contains("it fails at 4");
        assertThat(runs("predicted", "verdict")).endsWith("7 match", "7 mismatch");
        benares.ok("study", file(CLASSIC, "disks = '1..2'"));
        assertThat(runs("prediction", "verdict")).containsOnly("null match");
    }

    @Test
    void aProofThatWasDroppedWhileItsProcessDiedLeavesNothingOpen() throws IOException {
        Path study = file(CLASSIC, "disks = 3");
        benares.ok("study", study);
        benares.sql("UPDATE run SET proving = TRUE, status = 'running'");
        assertThat(benares.run("study", study).expect(0).err()).doesNotContain("Paused");
        benares.ok("status");
    }

    @Test
    void aRejectedProofStandsUntilOneIsAccepted() throws IOException {
        benares.ok("study", file(RING, "disks = 18"));
        benares.sql(
                "UPDATE run SET prove = TRUE, proving = TRUE, disputed = TRUE, status = 'failed', failure = 'No.', verdict = 'mismatch'");
        benares.run("study", file(RING, "disks = 18", "prove = true", "budget = '1ms'"))
                .expect(1);
        benares.run("study", file(RING, "disks = 18")).expect(1);
        assertThat(runs("status", "verdict")).containsExactly("completed mismatch");
        assertThat(benares.run("status").expect(1).out()).contains("was rejected");
        benares.ok("verify 1");
        assertThat(fields(benares.json("resume 1").get(0), "verdict", "basis")).isEqualTo("match proof");
    }

    @Test
    void aSolveWithReplayAllTakesNoCountedRunForItsTwin() {
        benares.ok("solve hanoi --disks 3");
        benares.sql("UPDATE run SET prove = TRUE");
        assertThat(fields(benares.json("solve hanoi --disks 3 --replay-all").get(0), "id", "replayAll"))
                .isEqualTo("2 true");
    }

    @Test
    void twoTablesCannotGiveOneSeriesTwoFormulas() throws IOException {
        assertThat(benares.run(
                                "study",
                                file(CLASSIC, "disks = 1", "predict = 'n'", CLASSIC, "disks = 2", "predict = 'n+1'"))
                        .expect(2)
                        .err())
                .contains("different predictions for one series", "a name of its own");
    }
}
