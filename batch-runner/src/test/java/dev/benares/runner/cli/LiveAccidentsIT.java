package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.benares.core.runs.Figures;
import dev.benares.runner.time.Stopwatch;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What befalls a process at work. */
@Tag("campaign")
class LiveAccidentsIT extends ProductTest {
    private static final String SOLVE = "solve legend --threads 1 --checkpoint 50ms --verbose";

    /** The locks that the system lists for a process, on the database file itself. */
    private boolean holdsLock(Child child) {
        try {
            String inode = ":" + Files.getAttribute(benares.file(), "unix:ino") + " ";
            return Files.readAllLines(Path.of("/proc/locks")).stream()
                    .anyMatch(line -> line.contains(inode) && line.contains(" " + child.pid() + " "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"resume --threads 1", "scheduler", "expand 1 --count 4e6"})
    void anOutsideClientIsKeptOutWhileACommandWorks(String line) {
        assumeTrue(Files.exists(Path.of("/proc/locks")), "Locks are looked up in Linux's /proc");
        benares.ok("solve legend --for 100ms");
        long size = benares.file().toFile().length();
        try (Child child = benares.start(line)) {
            Child.await(
                    "work",
                    () -> child.messages().contains("Running")
                            || benares.file().toFile().length() > size + 200_000);
            assertThat(holdsLock(child)).isTrue();
            assertThatThrownBy(() -> benares.sql("SELECT 1")).hasStackTraceContaining("already in use");
        }
        benares.ok("verify 1");
    }

    @ParameterizedTest
    @CsvSource({
        "rm $0,removed",
        "cp $0 $0.new && mv $0.new $0,replaced",
        "cp $0.old $0,overwritten",
        "rm $0.lock,.lock was removed"
    })
    void aSolveNoticesThatItsFileIsGoneAndExits1(String accident, String told) throws IOException {
        benares.ok("solve hanoi --disks 4");
        Path older = Files.copy(benares.file(), Path.of(benares.file() + ".old"));
        try (Child solve = benares.start("solve legend --threads 1 --checkpoint 300ms --verbose")
                        .awaitCheckpoint()
                        .awaitCheckpoint();
                Child shell =
                        Child.start(List.of("sh", "-c", accident, benares.file().toString()), benares.database())) {
            shell.finish().expect(0);
            assertThat(solve.finish().expect(1).err()).contains(told);
        }
        if (told.equals("overwritten")) {
            assertThat(benares.file()).hasSameBinaryContentAs(older);
        } else if (told.equals("replaced")) {
            // If the file grew after it was copied, the copy is refused as cut short until its mark is deleted.
            Files.delete(Path.of(benares.file() + ".mark"));
        }
        benares.ok(told.equals("removed") ? "restore --last-good" : "verify 1");
    }

    @Test
    void aSchedulerNoticesTooAndRestoreSparesALiveFile() throws IOException {
        benares.ok("solve hanoi --disks 4");
        try (Child scheduler = benares.start("scheduler").awaitMessage("Running")) {
            Child.await("its lock", () -> holdsLock(scheduler));
            scheduler.signal("STOP");
            Files.delete(Path.of(benares.file() + ".lock"));
            benares.run("restore --last-good --yes").expect(3);
            assertThat(scheduler.signal("CONT").finish().expect(1).err()).contains(".lock was removed");
        }
    }

    /** Opening a file leaves H2 something to write, which only a commit or a close should do. */
    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP"})
    void aSignalToAnIdleSchedulerIsNoAccident(String signal) {
        benares.ok("solve hanoi --disks 4");
        try (Child scheduler = benares.start("scheduler").awaitMessage("Running")) {
            Stopwatch idle = new Stopwatch();
            Child.await("two seconds", () -> idle.exceeds(Duration.ofSeconds(2)));
            Outcome ended = scheduler.signal(signal).finish();
            assertThat(ended.err()).doesNotContain("overwritten");
            assertThat(ended.out()).contains("Stopped after 0 firings.");
        }
    }

    @Test
    void ctrlZBlocksNobodyAndIsNoWorkingTime() {
        try (Child solve = benares.start(SOLVE).awaitCheckpoint()) {
            Stopwatch life = new Stopwatch();
            double before = benares.json("show 1").get("seconds").asDouble();
            solve.signal("TSTP");
            Child.await("it to stop", () -> isStopped(solve));
            Stopwatch suspended = new Stopwatch();
            assertThat(fields(benares.json("show 1"), "status")).isEqualTo("running");
            benares.ok("solve hanoi --disks 3");
            Child.await("three seconds", () -> suspended.exceeds(Duration.ofSeconds(3)));
            solve.signal("CONT").awaitCheckpoint();
            double worked = benares.json("stop 1").get("seconds").asDouble() - before;
            assertThat(worked).isLessThan(Figures.seconds(life.elapsed()) - 2);
            solve.finish().expect(0);
        }
    }

    private static boolean isStopped(Child child) {
        try (Child ps = Child.start(
                List.of("sh", "-c", "grep -q '^State:.T' /proc/" + child.pid() + "/status"), Path.of("none"))) {
            return ps.finish().exitCode() == 0;
        }
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        benares.ok("solve hanoi --disks 4");
        for (String line : List.of("runs --json", "moves 1", "predict hanoi --disks 3")) {
            List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" >/dev/full", "-"));
            command.addAll(Child.command(List.of(), Product.words(line)));
            try (Child child = Child.start(command, benares.database())) {
                assertThat(child.finish().expect(1).err())
                        .contains("could not all be written")
                        .hasLineCount(1);
            }
        }
    }

    @Test
    void aHeapThatRunsOutGivesOneLine() {
        try (Child child =
                Child.start(List.of("-Xmx48m"), benares.database(), Product.words("solve legend --threads 256"))) {
            assertThat(child.finish().expect(1).err().lines().filter(said -> !said.contains(" saved, ")))
                    .singleElement()
                    .asString()
                    .contains("JAVA_OPTS");
        }
        assertThat(fields(benares.json("show 1"), "status")).isEqualTo("interrupted");
        benares.ok("verify 1");
    }

    @Test
    void aKilledSearchGoesOnFromItsJournalToTheSameMoves() {
        String line = "solve hanoi --pegs 4 --rule cyclic --search --disks 42 --method composed";
        try (Child search = benares.start(line + " --verbose --checkpoint 100ms")) {
            File cache = folder.resolve("cache/benares").toFile();
            Child.await("a journal", () -> search.messages().contains("searching") && FileUtils.sizeOf(cache) > 0);
            search.kill();
        }
        assertThat(fields(benares.json("show 1"), "status", "predicted")).isEqualTo("interrupted null");
        assertThat(fields(benares.json("resume").get(0), "measured", "checksum"))
                .isEqualTo(fields(
                        new Product(folder.resolve("other/db")).json(line).get(0), "measured", "checksum"));
    }

    @Test
    void sixtyReadersOfTenThousandRunsDoNotEndAScheduler() throws IOException {
        benares.ok("solve hanoi --disks 41..50 --repeat 1000 --for 1ms");
        int port = Served.freePort();
        List<Socket> readers = new ArrayList<>();
        try (Child scheduler = Child.start(
                        List.of("-Xmx512m"), benares.database(), Product.words("scheduler --serve", port))
                .awaitMessage("Running")) {
            for (int reader = 0; reader < 60; reader++) {
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
                readers.add(socket);
                socket.getOutputStream()
                        .write(("GET /metrics?" + reader + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .matches("HTTP/1.1 (200|503)");
            }
            assertThat(scheduler.signal("TERM").finish().expect(143).err()).doesNotContain("memory");
        } finally {
            readers.forEach(IOUtils::closeQuietly);
        }
    }
}
