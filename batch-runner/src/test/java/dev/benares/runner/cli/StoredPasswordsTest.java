package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An upgrade takes out the passwords that an earlier release stored in schedules. */
class StoredPasswordsTest extends ProductTest {
    /** Its schedule "secret" has the broker amqp://bob:s3cret@127.0.0.1:1. */
    private static final Path BACKUP = Path.of("src/test/releases/0.2.0-3f78938/backup.zip");

    @BeforeEach
    void unpack() throws IOException {
        try (ZipFile backup = new ZipFile(BACKUP.toFile())) {
            Files.copy(backup.getInputStream(backup.entries().nextElement()), benares.file());
        }
    }

    private void store(String schedule, String command) {
        benares.sql("UPDATE schedule SET command = '" + command + "' WHERE name = '" + schedule + "'");
    }

    @Test
    void noByteOfThemIsLeftAndTheUserIsToldWhatToSet() throws IOException {
        store("towers", "[\"solve\",\"legend\",\"--broker=amqps://:s3cret@mq/a\",\"--name\",\"me@home\"]");
        store("rings", "[\"solve\",\"legend\",\"--broker\",\"amqp://al:s3cret/@s3cret@mq:5672?heartbeat=5\"]");
        store("board", "[\"solve\",\"--db\",\"jdbc:postgresql://db/x?password=s3cret");
        benares.sql("UPDATE firing SET detail = 'Cannot use amqp://bob:s3cret@mq today.'");
        benares.sql("UPDATE event SET text = 'Cannot use amqp://bob:s3cret@mq today.'");
        Path lastGood = Files.copy(BACKUP, Path.of(benares.file() + ".good-1.zip"));

        Outcome upgrade = benares.run("schedule list");

        assertThat(upgrade.err()).contains("out of the schedule secret", "BENARES_BROKER_PASSWORD");
        assertThat(upgrade.out())
                .contains(
                        "--broker amqp://bob@127.0.0.1:1",
                        "--broker amqps://mq/a --name me@home",
                        "--broker amqp://al@mq:5672?heartbeat=5");
        assertThat(Files.readString(benares.file(), ISO_8859_1)).doesNotContain("s3cret");
        assertThat(benares.sql("SELECT DISTINCT detail FROM firing"))
                .containsExactly("Cannot use amqp://bob@mq today.");
        assertThat(benares.sql("SELECT schedule FROM event WHERE notice AND text LIKE '%BENARES_BROKER_PASSWORD%'"))
                .containsExactlyInAnyOrder("towers", "rings", "board", "secret");
        Path oldFormat = Path.of(upgrade.err().replaceFirst("(?s).*kept as (\\S+\\.zip).*", "$1"));
        for (Path copy : List.of(oldFormat, lastGood)) {
            assertThat(Files.getPosixFilePermissions(copy)).isSubsetOf(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void restoringAnOldBackupTakesThemOutToo() throws IOException {
        Product restored = new Product(folder.resolve("restored"));

        assertThat(restored.run("restore", BACKUP).expect(0).err()).contains("out of the schedule secret");
        assertThat(Files.readString(restored.file(), ISO_8859_1)).doesNotContain("s3cret");
        assertThat(restored.run("schedule run secret").expect(1).out())
                .contains("Cannot connect to amqp://127.0.0.1:1");
    }
}
