package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.SafetyCopies;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What befalls a file between commands, and the copies that bring it back. */
class FileAccidentsTest extends ProductTest {
    private Path beside(String suffix) {
        return Path.of(benares.file() + suffix);
    }

    private void cutTo(double fraction) throws IOException {
        try (FileChannel file = FileChannel.open(benares.file(), StandardOpenOption.WRITE)) {
            file.truncate((long) (file.size() * fraction));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 0.3, 0.6, 0.95})
    void aFileThatWasCutShortIsRefusedAndBroughtBack(double fraction) throws IOException {
        benares.ok("solve legend --checkpoint 1ms --for 200ms");
        String before = benares.ok("runs --json");
        cutTo(fraction);
        byte[] damaged = Files.readAllBytes(benares.file());

        for (String line : List.of("runs", "show 1", "resume", "solve hanoi --disks 1")) {
            assertThat(benares.run(line).expect(1).err())
                    .contains("is damaged", "restore --last-good")
                    .hasLineCount(1);
        }
        assertThat(benares.file()).hasBinaryContent(damaged);
        assertThat(benares.run("restore --last-good").expect(2).err()).contains("--yes");

        assertThat(benares.ok("restore --last-good --yes --json")).isEqualTo(before);
        if (fraction > 0) {
            assertThat(beside(".damaged-1.mv.db")).hasBinaryContent(damaged);
        }
    }

    @Test
    void aShortenedFileCanBeKeptOnPurpose() throws IOException {
        benares.ok("solve legend --checkpoint 1ms --for 200ms");
        cutTo(0.9);
        assertThat(benares.run("runs").expect(1).err()).contains("delete " + beside(".mark"));
        Files.delete(beside(".mark"));
        assertThat(benares.run("resume --for 1ms").expect(0).err()).contains("older state");
        assertThat(benares.run("runs").expect(0).err()).isEmpty();
    }

    @Test
    void anOlderFileThatIsWholeOpensWithoutAWord() throws IOException {
        benares.ok("solve hanoi --disks 3");
        byte[] older = Files.readAllBytes(benares.file());
        benares.ok("solve legend --checkpoint 1ms --for 100ms");
        Files.write(benares.file(), older);
        assertThat(benares.run("solve hanoi --disks 4").expect(0).err()).isEmpty();
        assertThat(benares.json("runs").findValuesAsString("measured")).containsExactly("7", "15");
    }

    @Test
    void theCopyOfARemovedFileOutlivesItsSuccessors() throws IOException {
        benares.ok("solve hanoi --disks 5");
        Files.delete(benares.file());
        assertThat(benares.run("solve hanoi --disks 1").expect(0).err()).contains("is gone", "removed.zip");
        benares.ok("solve hanoi --disks 2");
        Files.delete(benares.file());
        assertThat(benares.run("solve hanoi --disks 1").expect(0).err()).contains("removed-1.zip");
        assertThat(benares.json("restore --yes", beside(".removed.zip")).findValuesAsString("measured"))
                .containsExactly("31");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UPDATE run SET status = 'compleued'", "DELETE FROM chunk", "UPDATE segment SET content = X'00'"
            })
    void aBadFileNeverReplacesAGoodCopy(String damage) throws IOException {
        benares.ok("solve hanoi --disks 9");
        byte[] good = Files.readAllBytes(beside(".good-1.zip"));
        benares.sql(damage);
        assertThat(benares.run("solve rings --rings 2").expect(0).err())
                .contains("Run 1 is damaged", "verify 1 --repair");
        assertThat(folder).isDirectoryContaining("glob:**.good-damaged-*.zip");
        assertThat(beside(".good-1.zip")).hasBinaryContent(good);
        assertThat(beside(".good-2.zip")).doesNotExist();
    }

    @Test
    void theOlderCopyStandsInForADamagedOne() throws IOException {
        Stream.of(1, 2, 3).forEach(disks -> benares.ok("solve hanoi --disks", disks));
        Files.write(beside(".good-1.zip"), Arrays.copyOf(Files.readAllBytes(beside(".good-1.zip")), 1000));
        assertThat(benares.json("restore --last-good --yes").findValuesAsString("measured"))
                .containsExactly("1", "3");
    }

    @Test
    void aLongSolveMakesACopyEachHour() {
        SettableClock clock = new SettableClock();
        Signals signals = new Signals();
        benares.withClock(clock).ok("runs");
        // Quicker checkpoints could swell the file until, on a slow machine, a copy is not worth the little work.
        CompletableFuture<Outcome> solve = CompletableFuture.supplyAsync(
                () -> benares.run(signals, "solve legend --threads 1 --checkpoint 300ms"));
        try {
            Child.await(
                    "progress",
                    () -> benares.json("runs").values().stream()
                            .anyMatch(run -> measured(run).signum() > 0));
            assertThat(beside(".good-1.zip")).doesNotExist();
            clock.advance(Duration.ofMinutes(61));
            Child.await("a copy", () -> Files.exists(beside(".good-1.zip")));
        } finally {
            signals.pause().request();
            solve.join().expect(0);
        }
    }

    @Test
    void aSmallSolveLeavesTheCopyToOneThatWaitsToBegin() {
        benares.ok("runs");
        CompletableFuture<Database> next;
        try (Database first = benares.open()) {
            next = first.inTransaction(() -> {
                first.jdbc().execute("SELECT 1");
                CompletableFuture<Database> opening = CompletableFuture.supplyAsync(benares::open);
                Child.await("a newcomer", ((FileDatabase) first)::isNewcomerWaiting);
                new SafetyCopies(benares.services(first, new Pause())).renew(false, notice -> {});
                return opening;
            });
        }
        assertThat(beside(".good-1.zip")).doesNotExist();
        try (Database last = next.join()) {
            new SafetyCopies(benares.services(last, new Pause())).renew(false, notice -> {});
        }
        assertThat(beside(".good-1.zip")).exists();
    }

    @Test
    void aLargeFileIsCopiedOnlyAfterFiftyTimesTheWork() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(benares.file().toFile(), "rw")) {
            sparse.setLength(1_000_000_000);
        }
        LastGood copies = new LastGood(DatabaseFile.at(benares.location()));
        assertThat(copies.isWorthIt(Duration.ofMinutes(30), 1, Instant.EPOCH)).isFalse();
        assertThat(copies.isWorthIt(Duration.ofHours(1), 1, Instant.EPOCH)).isTrue();
    }

    @Test
    void compactionAndRestoreKeepTheOwnerAndTheMode() throws IOException {
        benares.ok("solve hanoi --disks 18 --store rows");
        Files.setPosixFilePermissions(benares.file(), PosixFilePermissions.fromString("rw-rw----"));
        if (System.getProperty("user.name").equals("root")) {
            Files.setAttribute(benares.file(), "unix:uid", 65_534);
            Files.setAttribute(benares.file(), "unix:gid", 65_534);
        }
        Map<String, Object> wanted = Files.readAttributes(benares.file(), "unix:uid,gid,mode");
        Files.delete(beside(".lock"));
        Files.delete(beside(".mark"));
        for (String line : List.of("delete 1", "solve hanoi --disks 1", "restore --last-good --yes")) {
            benares.ok(line);
            assertThat(Files.readAttributes(benares.file(), "unix:uid,gid,mode"))
                    .as(line)
                    .isEqualTo(wanted);
        }
        for (String suffix : List.of(".lock", ".mark", ".good-1.zip", ".damaged-1.mv.db")) {
            assertThat(Files.readAttributes(beside(suffix), "unix:uid,gid,mode"))
                    .as(suffix)
                    .isEqualTo(wanted);
        }
    }

    @Test
    void whatAKilledCommandLeftIsRemovedByTheNext() throws IOException {
        benares.ok("solve hanoi --disks 4");
        Path scratch = Files.createDirectory(beside(".scratch-17"));
        Files.writeString(scratch.resolve("draft.mv.db"), "half");
        Files.writeString(beside(".tempFile"), "half");
        benares.sql("DELETE FROM run");
        benares.ok("solve hanoi --disks 1");
        assertThat(scratch).doesNotExist();
        assertThat(beside(".tempFile")).doesNotExist();
        assertThat(benares.sql("SELECT COUNT(*) FROM move_row")).containsExactly("1");
    }

    @Test
    void queriesLeaveTheFileAsItIs() throws IOException {
        benares.ok("solve hanoi --disks 4");
        benares.sql("UPDATE run SET status = 'running', verdict = 'partial'");
        byte[] before = Files.readAllBytes(benares.file());
        assertThat(fields(benares.json("show 1"), "status")).isEqualTo("interrupted");
        List.of(
                        "runs",
                        "moves 1",
                        "verify 1",
                        "report --out " + folder.resolve("site"),
                        "backup " + folder.resolve("backup"))
                .forEach(benares::ok);
        assertThat(benares.file()).hasBinaryContent(before);
    }
}
