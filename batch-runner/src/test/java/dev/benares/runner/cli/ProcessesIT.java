package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.benares.Textbook;
import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Real processes, real signals. */
@Tag("campaign")
class ProcessesIT extends ProductTest {
    @ParameterizedTest
    @CsvSource({"INT,130", "TERM,143"})
    void aSignalPausesInTheMiddleOfALongChunk(String signal, int exitCode) {
        try (Child solve = benares.start("solve legend --checkpoint 1h --verbose --json")) {
            Child.await("chunks of minutes", () -> solve.reported().compareTo(BigInteger.valueOf(1_000_000_000L)) > 0);
            JsonNode run = solve.signal(signal).finish().expect(exitCode).json().get(0);
            assertThat(fields(run, "status")).isEqualTo("paused");
            assertThat(measured(benares.json("show legend")))
                    .isEqualTo(measured(run))
                    .isGreaterThanOrEqualTo(solve.reported());
            benares.ok("verify legend");
        }
    }

    @Test
    void theFrameworksSayNothing() {
        try (Child solve = benares.start("solve hanoi --disks 3")) {
            assertThat(solve.finish().expect(0).err()).isEmpty();
        }
    }

    @Test
    void ofTwoResumesOneWorksAndTheOtherExits3() {
        benares.ok("solve legend --for 1ms");
        try (Child one = benares.start("resume legend --checkpoint 1h");
                Child other = benares.start("resume legend --checkpoint 1h")) {
            Child.await("one to give up", () -> !one.isAlive() || !other.isAlive());
            Child working = one.isAlive() ? one : other;
            assertThat((one.isAlive() ? other : one).finish().expect(3).err()).contains("benares stop 1");
            benares.run("solve legend").expect(3);
            benares.run("delete legend --yes").expect(3);
            assertThat(fields(benares.json("stop legend"), "status", "attempts"))
                    .isEqualTo("paused 2");
            working.finish().expect(0);
        }
    }

    @Test
    void aSecondProcessReadsSolvesAndDiesWithoutHarm() throws IOException {
        try (Child legend = benares.start("solve legend --threads 1 --checkpoint 100ms --verbose")
                .awaitCheckpoint()) {
            assertThat(fields(benares.json("runs").get(0), "status")).isEqualTo("running");
            assertThat(benares.ok("moves legend --count 1")).isEqualTo("1: disk 1 from A to B\n");
            assertThat(fields(benares.json("solve hanoi --disks 24").get(0), "checksum"))
                    .isEqualTo(Textbook.checksum(24));
            String url = benares.json("db --snapshot", folder.resolve("copy"))
                    .get("url")
                    .asString();
            assertThat(Product.sql(url, "SELECT COUNT(*) FROM runs WHERE measured > 0"))
                    .containsExactly("2");
            try (Child doomed = benares.start("solve hanoi --disks 60 --threads 1 --checkpoint 10ms --verbose")) {
                doomed.awaitCheckpoint().kill();
            }
            legend.awaitCheckpoint();
            assertThat(benares.json("runs").findValuesAsString("status"))
                    .containsExactly("running", "completed", "interrupted");
            assertThat(listeningSockets(legend)).isEmpty();
            benares.ok("stop legend");
            legend.finish().expect(0);
        }
        benares.ok("verify 1");
        benares.ok("verify 3");
    }

    @Test
    void waitsForAnOutsideClientAndSaysWhy() throws SQLException {
        Connection client =
                DriverManager.getConnection(benares.json("db").get("url").asString(), "sa", "");
        try (Child solve = benares.start("solve hanoi --disks 3")) {
            assertThat(solve.awaitMessage("SQL client").isAlive()).isTrue();
            client.close();
            assertThat(solve.finish().expect(0).out()).contains("match");
        } finally {
            client.close();
        }
    }

    @Test
    void aReaderThatIsStuckOnItsPipeHoldsNoTurn() throws IOException {
        benares.ok("solve hanoi --disks 30");
        Process reader = new ProcessBuilder(Child.command(
                        List.of(),
                        List.of("moves", "1", "--db", benares.database().toString())))
                .start();
        try {
            assertThat(reader.getInputStream().read()).isEqualTo('1');
            assertThat(benares.ok("solve hanoi --disks 3")).contains("match");
            reader.getInputStream().close();
            assertThat(reader.onExit().join().exitValue()).isZero();
        } finally {
            reader.destroyForcibly();
        }
    }

    private static List<String> listeningSockets(Child child) throws IOException {
        Path process = Path.of("/proc/" + child.pid());
        assumeTrue(Files.isDirectory(process), "Sockets are looked up in Linux's /proc");
        Set<String> held = new HashSet<>();
        for (File descriptor : process.resolve("fd").toFile().listFiles()) {

            try {
                held.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException closedMeanwhile) {
                continue;
            }
        }
        List<String> sockets = new ArrayList<>();
        for (String table : List.of("net/tcp", "net/tcp6")) {
            sockets.addAll(
                    Files.exists(process.resolve(table)) ? Files.readAllLines(process.resolve(table)) : List.of());
        }
        return sockets.stream()
                .filter(line -> held.contains("socket:[" + line.strip().split(" +")[9] + "]"))
                .toList();
    }

    @Test
    void theDriverNeverPrintsAPassword() {
        try (Child runs = Child.start(
                List.of(),
                benares.database(),
                Product.words("runs --verbose --db jdbc:postgresql://127.0.0.1:1?user=u&password=s3cret"))) {
            assertThat(runs.finish().expect(2).err()).contains("cannot be used").doesNotContain("s3cret");
        }
    }

    @Test
    void milestonesAreToldAndACrashByTheNextProcessThatCan() {
        try (Hook hook = new Hook()) {
            try (Child solve = benares.start("solve legend --threads 1 --checkpoint 200ms --notify", hook.url())) {
                Child.await("a milestone", () -> hook.calls() > 0);
                solve.kill();
            }
            assertThat(hook.accepted("text").get(0)).matches("Run 1 \\(legend\\): disk \\d+ has moved .*");
            benares.ok("solve hanoi --disks 1");
            benares.ok("serve --port 0 --for 1ms --notify", hook.url());
            assertThat(hook.accepted("kind")).endsWith("interrupted", "completed");
        }
    }
}
