package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Jobs under real kills. */
@Tag("campaign")
class JobsIT extends ProductTest {
    private void killAmongSmallRuns(String line, Object... more) {
        try (Child child = benares.start(line + " --verbose", more)) {
            child.awaitMessage("runs done so far").kill().expect(137);
        }
    }

    @Test
    void aSweepThatIsKilledBetweenSmallRunsIsAProblemUntilAllOfItIsTakenUp() {
        killAmongSmallRuns("solve hanoi --disks 1..3 --repeat 400 --name sweep");
        int done = benares.json("runs --status completed").size();
        JsonNode status = benares.run("status --json").expect(1).json();
        assertThat(fields(status.at("/jobs/0"), "name", "status", "runsDone", "runsLeft"))
                .isEqualTo("sweep interrupted " + done + " " + (1200 - done));
        assertThat(status.at("/problems/0/text").asString()).contains("was interrupted", "benares resume --all");
        assertThat(fields(benares.json("db --query", "SELECT status FROM jobs").get(0), "status"))
                .isEqualTo("interrupted");

        benares.ok("resume 1200");
        benares.run("status").expect(1);
        benares.ok("resume --all");
        assertThat(benares.json("status").get("jobs")).isEmpty();
        assertThat(benares.sql("SELECT SUM(write_count) FROM batch_step_execution"))
                .containsExactly("1200");
        assertThat(benares.sql("SELECT status FROM batch_job_execution ORDER BY job_execution_id"))
                .containsExactly("FAILED", "COMPLETED", "COMPLETED");
        assertThat(benares.sql("SELECT COUNT(*) FROM job_run")).containsExactly("0");
    }

    @Test
    void aKilledStudyIsMissedEvenWithNothingQueuedUntilItIsGivenUp() throws IOException {
        Path study = Files.writeString(
                folder.resolve("my.toml"), "[[solve]]\npuzzle = 'hanoi'\ndisks = '1..8'\nrepeat = 1000");
        killAmongSmallRuns("study", study);
        benares.ok("resume --all");
        assertThat(benares.run("status --json")
                        .expect(1)
                        .json()
                        .at("/problems/0/text")
                        .asString())
                .contains("'benares study " + study + "'");
        assertThat(fields(benares.json("runs --series").get(0), "state")).isEqualTo("waiting");
        benares.ok("stop my");
        benares.ok("status");
    }

    /** Each block of commands is followed by what its last command prints. */
    @Test
    void theGuidePrintsWhatItShows() throws IOException {
        Files.writeString(
                        folder.resolve("benares"),
                        "#!/bin/sh\nexec '" + String.join("' '", Child.command(List.of(), List.of())) + "' \"$@\"\n")
                .toFile()
                .setExecutable(true);
        List<MatchResult> blocks = Pattern.compile("(?s)```sh\\n(.*?)```\\n(?:\\n```\\n(.*?)```)?")
                .matcher(Files.readString(Path.of("../docs/guides/restart.md")))
                .results()
                .toList();
        assertThat(blocks).hasSizeGreaterThan(2);
        for (MatchResult block : blocks) {
            try (Child shell = Child.start(
                    List.of("bash", "-c", "cd \"$0\"; set -e\n" + block.group(1), folder.toString()),
                    benares.database())) {
                assertThat(shell.finish().expect(0).out()).endsWith(Objects.toString(block.group(2), ""));
            }
        }
    }
}
