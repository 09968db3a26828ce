package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Durations;
import dev.benares.core.options.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest extends ProductTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve hanoi --disks 65                    | 65 disks     | from 0 to 64
            solve hanoi --disks -1                    | -1 disks     | from 0 to 64
            solve hanoi --disks 1..2000000000         | 65 disks     | from 0 to 64
            solve hanoi --disks 9..3                  | 9..3         | 3..9
            solve hanoi --disks 1-30                  | 1-30         | 1..30
            solve hanoi --disks ten                   | ten          | 1,000,000
            solve hanoi --disks 4 --from 16           | Move 16      | from 1 to 15
            solve hanoi --disks 4 --from 10 --count 7 | 7 moves      | from 1 to 6
            solve legend --from 2^64                  | 18446744073709551616 | to 18446744073709551615
            solve legend --threads 0                  | 0 threads    | from 1 to
            solve legend --for 10                     | 10           | 90s
            solve legend --store heap                 | heap         | blocks, rows or counts
            solve legend --name 12                    | 12           | Choose another
            solve legend --store rows                 | TiB          | --store blocks
            solve                                     | subcommand   | --help
            solv                                      | solv         | solve
            show 7                                    | 7            | --db
            solve rings --rings 65                    | 65 rings     | from 0 to 64
            solve rings --rings 3 --method peg-pairs  | peg-pairs    | blocks or composed
            solve rings --rings 3 --start 11          | 11           | 3 digits
            solve rings --rings 2 --rule paired --goal 01 | paired   | --rule single
            solve hanoi --disks 3 --pegs 9            | 9 pegs       | from 3 to 8
            solve hanoi --disks 3 --rule spiral       | spiral       | adjacent or star
            solve hanoi --disks 3 --arcs AB,AA        | AA           | A-B
            solve hanoi --disks 3 --predict 2^m       | 2^m          | in n
            solve hanoi --disks 3 --start 2,3/1/      | 3 lies on a smaller | bottom to top
            solve hanoi --disks 3 --start 3/1/        | 2 is missing | bottom to top
            solve hanoi --disks 3 --repeat 0          | 0 times      | from 1 to
            solve legend --method composed --store rows | composed   | expand
            predict hanoi --disks 100001              | 100001       | from 0 to 100000
            predict hanoi --disks 1..100000           | 1..100000    | at most
            predict hanoi --disks 3 --rate 0          | 0            | above 0
            peek hanoi --disks 3 --at 8               | Move 8       | from 1 to 7
            trace rings --rings 11                    | 11 rings     | from 0 to 10
            check hanoi --disks 3 --moves absent.txt  | absent.txt   | Check the path
            resume --all 3                               | --all                | Choose one
            solve hanoi --disks 4,8,12 --predict 5*a(n-1)+99 | [4, 8, 12]       | no value
            solve hanoi --disks 1..4 --predict 2^n/3     | 2/3                  | floor(
            solve hanoi --disks 3 --predict 2^2n         | 2^2n                 | brackets
            solve hanoi --disks 30 --arcs AB,BC,CA,AC --store rows | rows       | --store blocks
            solve hanoi --disks 3 --method ,             | --method             | blocks
            delete --all --status ,                      | ''                   | paused
            backup x.zip --force                         | --force              | --help
            predict hanoi --disks 3 --db x               | --db                 | --help
            census hanoi --disks 3 --goal B              | --goal               | --help
            schedule preview --cron @daily --db x        | --db                 | --help
            """)
    void namesTheValueAndTheRemedyAndChangesNothing(String line, String value, String remedy) {
        Outcome outcome = benares.run(line).expect(2);
        assertThat(outcome.err()).contains(value, remedy).doesNotContain("Exception");
        assertThat(outcome.out()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        assertThat(benares.ok("--help")).contains(Benares.commands().keySet());
        Benares.commands()
                .keySet()
                .forEach(name -> assertThat(benares.ok("help", name)).contains("Examples:", "  benares " + name));
    }

    @Test
    void anUnknownRun() {
        benares.ok("solve hanoi --disks 1");
        assertThat(benares.run("show", "x' OR 1=1 --").expect(2).err()).contains("x' OR 1=1 --", "benares runs");
    }

    @Test
    void anUnwritablePath() throws IOException {
        Path underAFile = Files.createFile(folder.resolve("file")).resolve("db");
        assertThat(benares.run("runs --db", underAFile).expect(2).err())
                .contains(underAFile.toString(), "Choose a path");
    }

    @ParameterizedTest
    @CsvSource({"notes.txt,some notes", "db.mv.db,some notes", "cut.mv.db,'H:2,block:9'"})
    void aFileThatIsNoDatabaseIsLeftUntouched(String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        assertThat(benares.run("solve hanoi --disks 1 --db", file).expect(2).err())
                .contains(name, "not a Benares database");
        assertThat(file).hasContent(content);
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void anotherProgramsDatabaseIsLeftUntouched() throws IOException {
        Product.sql("jdbc:h2:file:" + benares.database(), "CREATE TABLE theirs (id INT)");
        byte[] before = Files.readAllBytes(benares.file());
        assertThat(benares.run("runs").expect(2).err()).contains("not a Benares database");
        assertThat(benares.file()).hasBinaryContent(before);
    }

    @Test
    void aDatabaseFromANewerVersion() {
        benares.ok("runs");
        benares.sql(
                "INSERT INTO \"flyway_schema_history\" VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 0, 'SA', NOW(), 0, TRUE)");
        assertThat(benares.run("runs").expect(2).err()).contains("format 99", "Upgrade");
    }

    @Test
    void aSemicolonNeverBecomesASetting() {
        assertThat(benares.run("runs --db", folder.resolve("db;TRACE_LEVEL_FILE=3"))
                        .expect(2)
                        .err())
                .contains("db;TRACE", "without it");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSnapshotNeverOverwrites() {
        benares.ok("db --snapshot", folder.resolve("a copy"));
        assertThat(benares.run("db --snapshot", folder.resolve("a copy"))
                        .expect(2)
                        .err())
                .contains("exists already");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1000000",
                "1,000,000",
                "1_000_000",
                "1e6",
                "0.1E7",
                "10^6",
                "2^20-48576",
                "2^19 + 475,712",
                "2^40-1099510627776",
                "1e+6"
            })
    void numbersAreReadAsPeopleTypeThem(String typed) {
        assertThat(Numbers.parse(typed)).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "1.000", "1e-3", "1.25e1", "9^9999", "2^10-2^3-1", ""})
    void doubtfulNumbersAreRefused(String typed) {
        assertThatThrownBy(() -> Numbers.parse(typed)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource({"500ms,PT0.5S", "90s,PT90S", "1h30m,PT90M", "1.5H,PT90M", "2d,PT48H"})
    void durationsAreReadAsPeopleTypeThem(String typed, Duration duration) {
        assertThat(Durations.parse(typed)).isEqualTo(duration);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "runs --db amqp://bob:s3cret@host",
                "runs --db jdbc:postgresql://127.0.0.1:1/x;password=s3cret",
                "solve legend --brokr amqp://bob:s3cret@host",
                "solve legend --brokr=amqp://bob:s3c/r@s3cret@host",
                "runs --bd jdbc:postgresql://host/x?user=bob&password=s3cret",
                "show amqp://bob:s3cret@host",
                "solve legend --notfy https://hooks.example/s3cret",
                "solve legend --notfy=s3cret",
                "solve legend --notfy-command s3cret",
                "solve legend https://hooks.example/s3cret",
                "runs --db host=x,password=s3cret",
                "schedule add x --every 1h -- solve legend --broker amqp://bob:s3cret@host",
                "schedule add x --every 1h -- solve legend --brokr amqp://bob:s3cret@host"
            })
    void noMessageAndNoFileNameHoldsAPassword(String line) {
        assertThat(benares.run(line).expect(2).err()).isNotBlank().doesNotContain("s3c");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aHugeTokenIsQuotedInPart() {
        String huge = "x".repeat(3_000_000);
        for (Outcome outcome : List.of(
                benares.run("solve hanoi --disks 3 --rule", huge),
                benares.run("solve hanoi --disks 3", huge),
                benares.withInput(("1 2/3 " + huge).getBytes(UTF_8)).run("check slide --board -"))) {
            assertThat(outcome.expect(2).err()).contains("xxx").hasSizeLessThan(2000);
        }
    }
}
