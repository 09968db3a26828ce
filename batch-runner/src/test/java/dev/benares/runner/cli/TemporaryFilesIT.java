package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a real process puts into the folder for temporary files is private, and goes with it. */
@Tag("campaign")
class TemporaryFilesIT extends ProductTest {
    private static final String CROSS_JOIN = "SELECT a.step, b.step, c.step FROM moves a, moves b, moves c";

    private Path temporary;

    @BeforeEach
    void solve() throws IOException {
        temporary = Files.createDirectory(folder.resolve("tmp"));
        benares.ok("solve hanoi --disks 12");
    }

    private Child start(String line, Object... more) {
        return Child.start(List.of("-Djava.io.tmpdir=" + temporary), benares.database(), Product.words(line, more));
    }

    private boolean hasRowsInAPrivateFolder() {
        return Stream.ofNullable(temporary.toFile().listFiles())
                .flatMap(Stream::of)
                .flatMap(scratch -> Stream.ofNullable(scratch.list()))
                .flatMap(Stream::of)
                .anyMatch(name -> name.startsWith("h2tmp"));
    }

    @Test
    void theNextQueryRemovesTheRowsOfAKilledOne() {
        try (Child query =
                start("db --query", "SELECT x, REPEAT('x', 300) FROM SYSTEM_RANGE(1, 900000) ORDER BY RAND()")) {
            Child.await("rows on the disk", this::hasRowsInAPrivateFolder);
            query.signal("KILL").finish();
        }
        try (Child query = start("db --query", "SELECT 1")) {
            query.finish().expect(0);
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aCrossJoinEndsAtAMillionRows() {
        try (Child query = start("db --query", CROSS_JOIN)) {
            assertThat(query.finish().expect(2).err()).contains("over a million rows");
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aQuerysCopyIsPrivateAndASignalRemovesIt() throws IOException {
        try (Child query = start("db --query", CROSS_JOIN + " ORDER BY a.disk + b.disk")) {
            Child.await("rows on the disk", this::hasRowsInAPrivateFolder);
            try (Stream<Path> files = Files.walk(temporary)) {
                assertThat(files.filter(file -> !file.equals(temporary) && !file.endsWith("in-use")))
                        .anyMatch(file -> file.endsWith("draft.mv.db"))
                        .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                                .isSubsetOf(PosixFilePermissions.fromString("rwx------")));
            }
            query.signal("TERM").finish().expect(143);
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void standardOutputGetsTheFileAlone() {
        try (Child verify = start("verify 1 --certificate /dev/stdout");
                Child backup = start("backup /dev/stdout")) {
            Outcome certificate = verify.finish().expect(0);
            assertThat(certificate.out()).startsWith("{").endsWith("}\n");
            assertThat(certificate.err()).contains("Verified run 1");
            assertThat(backup.finish().expect(0).out()).startsWith("PK").doesNotContain("Wrote");
        }
        assertThat(temporary).isEmptyDirectory();
    }
}
