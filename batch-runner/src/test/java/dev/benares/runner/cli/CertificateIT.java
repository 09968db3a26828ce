package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker, compiled from its one file, on the product's certificates. */
@Tag("campaign")
class CertificateIT extends ProductTest {
    @TempDir
    private static Path classes;

    @BeforeAll
    static void compile() {
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", classes.toString(), "src/main/dist/checker/CheckCertificate.java"))
                .isZero();
    }

    private String certificateOf(String solve) throws IOException {
        benares.ok("solve " + solve);
        benares.ok("verify latest --certificate", folder.resolve("run.json"));
        return Files.readString(folder.resolve("run.json"));
    }

    private Outcome check(String certificate) throws IOException {
        Path file = Files.writeString(folder.resolve("checked.json"), certificate);
        try (Child checker = Child.start(
                List.of(Child.JAVA, "-cp", classes.toString(), "CheckCertificate", file.toString()),
                benares.database())) {
            return checker.finish();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "legend --method composed",
                "legend --from 2^63-5 --count 100",
                "hanoi --disks 0",
                "hanoi --disks 64 --pegs 6",
                "hanoi --disks 20 --pegs 4 --rule cyclic --search --store counts",
                "rings --rings 64 --method composed",
                "rings --rings 9 --rule paired"
            })
    void acceptsWhatWasSolved(String solve) throws IOException {
        assertThat(check(certificateOf(solve)).expect(0).out())
                .startsWith("Valid: " + measured(benares.json("show latest")) + " legal moves");
    }

    @Test
    void rejectsAWrongMoveCountOrChecksum() throws IOException {
        String tower = certificateOf("hanoi --disks 4");
        assertThat(check(tower.replaceFirst("(\"rules\":\\[\\[)\"AB\"", "$1\"BA\""))
                        .expect(1)
                        .out())
                .contains("BA is illegal");
        assertThat(check(tower.replace("\"moves\":\"15\"", "\"moves\":\"14\""))
                        .expect(1)
                        .out())
                .contains("there are 15 moves");
        assertThat(check(tower.replace("75616c77", "75616c78")).expect(1).out()).contains("the checksum is 75616c77");
        assertThat(check(tower.replace("\"arcs\":[\"AB\",", "\"arcs\":["))
                        .expect(1)
                        .out())
                .contains("AB is on no arc");
        assertThat(check(tower.replace("\"end\":\"//4 3 2 1\"", "\"end\":\"/4 3 2 1/\""))
                        .expect(1)
                        .out())
                .contains("its end");
        assertThat(check(certificateOf("rings --rings 5").replaceFirst("\"3 off\"", "\"4 off\""))
                        .expect(1)
                        .out())
                .contains("is illegal");
    }
}
