package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The archive that {@code mvn package} makes, unpacked by an ordinary user into a folder with a space in its name. */
@Tag("campaign")
class ArchiveIT {
    private static final String VERSION = System.getProperty("benares.version");
    private static final Path OWN_JAVA = Path.of(System.getProperty("java.home"));

    @TempDir
    private static Path scratch;

    private static Path folder;

    @BeforeAll
    static void unpack() throws IOException {
        folder = Files.createDirectory(scratch.resolve("my puzzles"));
        Files.copy(Path.of("target/benares-" + VERSION + ".tar.gz"), folder.resolve("download"));
        for (Path shared : List.of(scratch, folder, folder.resolve("download"))) {
            Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        shell(OWN_JAVA, "tar xzf download && mv benares-* app && ln -s app/bin/benares linked")
                .expect(0);
    }

    /** The Java that runs the tests, and any other of Debian's folder that is new enough. */
    static List<Path> javas() throws IOException {
        Set<Path> javas = new LinkedHashSet<>(List.of(OWN_JAVA.toRealPath()));
        for (File home : requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release)
                    && Pattern.compile("JAVA_VERSION=\"(1[7-9]|[2-9]\\d)")
                            .matcher(Files.readString(release))
                            .find()) {
                javas.add(home.toPath().toRealPath());
            }
        }
        return List.copyOf(javas);
    }

    @ParameterizedTest
    @MethodSource("javas")
    void theScriptAndTheJarRunTheMainJobWithoutAWord(Path java) {
        for (String program : List.of("./linked", "\"$JAVA_HOME/bin/java\" -jar app/lib/benares.jar")) {
            Outcome solve = shell(java, program + " solve hanoi --disks 4 --name 'Hà Nội' --json")
                    .expect(0);
            assertThat(solve.err()).isEmpty();
            assertThat(solve.json().get(0).get("checksum").asString()).isEqualTo("75616c77");
        }
        assertThat(shell(java, "./linked report 'Hà Nội'").expect(0).err()).isEmpty();
        assertThat(shell(java, "./linked --version").expect(0).out()).isEqualTo("benares " + VERSION + "\n");
        assertThat(folder.resolve(".local/share/benares/benares.mv.db")).exists();
    }

    @Test
    void theCheckerOfTheRingNeedsOnlyAJdk() {
        String check = "\"$JAVA_HOME/bin/java\" app/checker/CheckRing.java";
        assertThat(shell(OWN_JAVA, check).expect(0).out()).contains("Theorem:", "+ 32 for every n >= 11");
        assertThat(shell(OWN_JAVA, "echo 0,1,0,0,0 > few.csv; " + check + " few.csv")
                        .expect(1)
                        .out())
                .startsWith("Not proved.")
                .hasLineCount(1);
    }

    @Test
    void aMissingJavaGetsAPlainMessage() {
        assertThat(shell(folder.resolve("no java"), "./linked --version")
                        .expect(1)
                        .err())
                .startsWith("Benares needs Java 17 or later")
                .hasLineCount(1);
    }

    @Test
    void anOldJavaCanLoadTheClassThatTurnsItAway() throws IOException {
        try (JarFile jar = new JarFile("target/benares.jar")) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] header = jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class"))
                    .readNBytes(8);
            assertThat(header[7]).as("the class format of Java 8").isEqualTo((byte) 52);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sol, solve",
        "solve le, legend",
        "solve hanoi --di, --disks",
        "solve hanoi --method pe, peg-pairs",
        "solve hanoi --store c, counts"
    })
    void bashCompletes(String typed, String expected) {
        String script = ". app/completion/benares.bash; COMP_LINE='benares " + typed + "'; COMP_WORDS=($COMP_LINE);"
                + " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_benares; echo ${COMPREPLY[@]}";
        assertThat(shell(OWN_JAVA, script).expect(0).out()).isEqualTo(expected + "\n");
    }

    private static Outcome shell(Path java, String script) {
        List<String> command = new ArrayList<>(
                System.getProperty("user.name").equals("root")
                        ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                        : List.<String>of());
        command.addAll(List.of(
                "env",
                "-i",
                "PATH=/usr/bin:/bin",
                "HOME=" + folder,
                "JAVA_HOME=" + java,
                "LANG=C.UTF-8",
                "bash",
                "-s"));
        try (Child child = Child.start(command, folder)) {
            try (OutputStream in = child.input()) {
                in.write(("cd \"$HOME\"\n" + script + "\n").getBytes(UTF_8));
            }
            return child.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void theLibrariesAreListedWithTheirLicences() throws IOException {
        assertThat(folder.resolve("app/THIRD-PARTY.txt"))
                .content()
                .contains("com.h2database:h2", "MPL 2.0")
                .doesNotContain("junit");
        try (JarFile jar = new JarFile("target/benares.jar")) {
            assertThat(jar.getEntry("META-INF/THIRD-PARTY.txt")).isNotNull();
        }
    }
}
