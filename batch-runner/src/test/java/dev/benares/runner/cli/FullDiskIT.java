package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("campaign")
class FullDiskIT extends ProductTest {
    @ParameterizedTest
    @ValueSource(strings = {"rows", "blocks"})
    void aFileThatCannotGrowIsNotHarmed(String store) {
        // Making a database takes more room than it then keeps.
        benares.ok("solve hanoi --disks 1");
        List<String> command = new ArrayList<>(List.of("bash", "-c", "ulimit -f 3500 && exec \"$@\"", "-"));
        command.addAll(Child.command(
                List.of(), Product.words("solve legend --for 1m --checkpoint 2ms --verbose --store", store)));
        try (Child solve = Child.start(command, benares.database())) {
            assertThat(solve.finish().expect(1).err()).contains("The database cannot grow", "Make room, then resume");
            assertThat(measured(benares.json("show legend"))).isPositive().isGreaterThanOrEqualTo(solve.reported());
        }
        benares.ok("verify legend");
        benares.ok("resume --for 1ms");
        benares.ok("verify legend");
    }

    /** The small disk is a tmpfs in a mount namespace of the test's own, and goes with it. */
    @Test
    void aNearlyFullDiskPausesTheRun() throws IOException {
        String script =
                "mount -t tmpfs -o size=28m tmpfs \"$0\" || exit 77; \"$@\" solve legend --store rows --for 1m; echo exit $?; \"$@\" verify legend";
        List<String> command = new ArrayList<>(
                List.of("unshare", "--map-root-user", "--mount", "sh", "-c", script, folder.toString()));
        command.addAll(Child.command(List.of(), List.of()));
        try (Child child = Child.start(command, benares.database())) {
            Outcome outcome = child.finish();
            assumeTrue(
                    outcome.out().contains("exit"), "This system does not let a test mount a tmpfs: " + outcome.err());
            assertThat(outcome.expect(0).err()).contains("Pausing: the disk", "Make room");
            assertThat(outcome.out()).contains("paused", "exit 1", "Verified");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mount -o remount,ro \"$0\"",
                "rm \"$0\"/*.lock; mount -o remount,ro \"$0\"",
                "cat /dev/zero >\"$0/ballast\" 2>/dev/null"
            })
    void queriesWorkOnAReadOnlyOrFullDisk(String accident) throws IOException {
        benares.ok("solve hanoi --disks 9");
        benares.sql("UPDATE run SET status = 'running', verdict = 'partial'");
        Path disk = Files.createDirectory(folder.resolve("disk"));
        String script = "mount -t tmpfs -o size=4m tmpfs \"$0\" || exit 77; cp \"$0\"/../db.* \"$0\"; " + accident
                + "; set -e; cd \"$0/..\";"
                + " for line in runs 'show 1' 'verify 1' report 'backup backup.zip'; do \"$@\" $line; done";
        List<String> command =
                new ArrayList<>(List.of("unshare", "--map-root-user", "--mount", "sh", "-c", script, disk.toString()));
        command.addAll(Child.command(List.of(), List.of()));
        try (Child child = Child.start(command, disk.resolve("db"))) {
            Outcome outcome = child.finish();
            assumeTrue(
                    outcome.exitCode() != 77 && !outcome.err().startsWith("unshare"),
                    "This system does not let a test mount a tmpfs: " + outcome.err());
            assertThat(outcome.expect(0).out()).contains("interrupted", "Verified", "Reported 1 run", "Wrote");
        }
    }

    @ParameterizedTest
    @CsvSource({"4m, 1, gives the search no more memory", "400m, 0, match"})
    void aCensusOnATmpfsFitsOrPauses(String size, int exitCode, String said) throws IOException {
        Path memory = Files.createDirectory(folder.resolve("memory"));
        String script = "mount -t tmpfs -o size=" + size
                + " tmpfs \"$0\" && mount --bind \"$0\" /var/tmp || exit 77; exec \"$@\"";
        List<String> command = new ArrayList<>(
                List.of("unshare", "--map-root-user", "--mount", "sh", "-c", script, memory.toString()));
        command.addAll(Child.command(
                List.of("-Djava.io.tmpdir=" + memory), Product.words("census hanoi --disks 13 --pegs 4")));
        try (Child child = Child.start(command, benares.database())) {
            Outcome outcome = child.finish();
            assumeTrue(
                    outcome.exitCode() != 77 && !outcome.err().startsWith("unshare"),
                    "This system does not let a test mount a tmpfs: " + outcome.err());
            assertThat(outcome.expect(exitCode).err() + outcome.out())
                    .contains(said)
                    .doesNotContain("InternalError");
        }
    }
}
