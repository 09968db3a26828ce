package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Output goes through a link or into a pipe, and never takes its place. */
@DisabledOnOs(OS.WINDOWS)
class OutputFilesTest extends ProductTest {
    @BeforeEach
    void solve() {
        benares.ok("solve hanoi --disks 3 --rule cyclic --prove");
    }

    private Path pipe(String name) throws IOException {
        Path pipe = folder.resolve(name);
        assertThat(new ProcessBuilder("mkfifo", pipe.toString())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
        return pipe;
    }

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    @ParameterizedTest
    @CsvSource({"verify 1 --certificate, {", "verify 1 --proof, benares", "backup, PK"})
    void aPipeOrALinkStaysAndGetsTheOutput(String command, String start) throws IOException {
        Path pipe = pipe("pipe");
        CompletableFuture<byte[]> read = CompletableFuture.supplyAsync(
                () -> Uncheck.apply(Files::readAllBytes, pipe), work -> new Thread(work).start());
        benares.ok(command, link("to-pipe", "pipe"));
        assertThat(Files.isRegularFile(folder.resolve("to-pipe"))).isFalse();
        assertThat(read.join()).asString().startsWith(start);

        Path link = link("link", "file");
        benares.ok(command, link);
        assertThat(Files.readAllBytes(folder.resolve("file"))).asString().startsWith(start);

        Files.writeString(link, "mine");
        assertThat(benares.run(command, link).expect(2).err()).contains("--yes");
        benares.ok(command, link, "--yes");
        assertThat(link).isSymbolicLink();
        assertThat(Files.readAllBytes(link)).asString().startsWith(start);
    }

    @Test
    void aLinkIsNoWayRoundARefusal() throws IOException {
        Path toDatabase = link("harmless", "db.mv.db");
        assertThat(benares.run("verify 1 --yes --certificate", toDatabase)
                        .expect(2)
                        .err())
                .contains("named like a database");
        assertThat(benares.run("backup --yes", toDatabase).expect(2).err()).contains("named like a database");
        assertThat(benares.run("verify 1 --proof", folder.resolve("one"), "--certificate", link("two", "one"))
                        .expect(2)
                        .err())
                .contains("would both be");
        assertThat(benares.run("backup", link("loop", "loop")).expect(2).err()).contains("Cannot write");
    }

    @Test
    void aSnapshotFollowsALinkAndRefusesAPipe() throws IOException {
        Path link = link("link.mv.db", "copy.mv.db");
        benares.ok("db --snapshot", link);
        assertThat(link).isSymbolicLink();
        assertThat(new Product(folder.resolve("copy")).json("runs")).hasSize(1);

        assertThat(benares.run("db --snapshot", pipe("pipe.mv.db")).expect(2).err())
                .contains("needs a plain file");
    }
}
