package dev.benares.runner.cli;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.runs.Figures;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ReportTest extends ProductTest {
    private Path out;

    @BeforeEach
    void chooseFolder() {
        out = folder.resolve("site");
    }

    private List<CSVRecord> csv(String name) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(out.resolve(name))))
                .getRecords();
    }

    @Test
    void summaryHasTheDocumentedColumnsAndEveryDigit() throws IOException {
        benares.ok("solve legend --method composed");
        benares.ok("report --format csv --out", out);
        assertThat(Files.readString(out.resolve("summary.csv")))
                .startsWith(
                        "run,name,puzzle,size,rule,method,status,predicted,measured,difference,verdict,checksum,threads,seconds,cpu_seconds,moves_per_second")
                .contains(
                        "\r\n1,,hanoi,64,classic,composed,completed,18446744073709551615,18446744073709551615,0,match,");
        assertThat(csv("summary.csv").get(0).get("moves_per_second")).isEmpty();
        assertThat(out.resolve("index.html")).doesNotExist();
        benares.ok("report --spreadsheet --out", out);
        assertThat(Files.readString(out.resolve("summary.csv")))
                .startsWith("\uFEFFrun,")
                .contains(",\"=\"\"18446744073709551615\"\"\",");
    }

    @Test
    void theBytesAreTheSameInEveryLocale() throws IOException {
        benares.withClock(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC)).ok("solve hanoi --disks 12..13");
        Locale usual = Locale.getDefault();
        Set<String> versions = new HashSet<>();
        try {
            for (String tag : List.of("en-US", "de-DE", "ar-EG", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                benares.ok("report --out", out);
                versions.add(Files.readString(out.resolve("summary.csv"))
                        + Files.readString(out.resolve("timings.csv"))
                        + Files.readString(out.resolve("index.html")));
            }
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(versions).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"=1+1|'=1+1", "@SUM(A1)|'@SUM(A1)", "../x|../x", "Hà Nội, \"tour\"|Hà Nội, \"tour\""})
    void aNameStaysText(String name, String cell) throws IOException {
        benares.ok("solve hanoi --disks 1 --name", name);
        assertThat(benares.json("report --out", out).get("files").values().stream()
                        .map(JsonNode::asString))
                .containsExactlyInAnyOrder(
                        "index.html",
                        "runs/1.html",
                        "runs/1-position.svg",
                        "runs/1-position-moves.svg",
                        "figures/hanoi-classic-moves-against-size.svg",
                        "series.csv",
                        "series/1.txt",
                        "series/1.html",
                        "series/1-hanoi-classic-moves-against-size.svg",
                        "runs.json",
                        "summary.csv",
                        "timings.csv");
        assertThat(csv("summary.csv").get(0).get("name")).isEqualTo(cell);
    }

    @Test
    void replacesItsOwnFilesAndNoOthers() throws IOException {
        benares.ok("solve hanoi --disks 1..2");
        benares.ok("report --out", out);
        Path theirs = Files.writeString(out.resolve("runs/99.html"), "mine");
        benares.ok("report 1 --out", out);
        assertThat(out.resolve("runs").toFile().list())
                .containsExactlyInAnyOrder("1.html", "1-position.svg", "1-position-moves.svg", "99.html");
        Files.move(theirs, out.resolve("runs/2.html"));
        assertThat(benares.run("report --out", out).expect(2).err()).contains("2.html", "left alone");
        assertThat(out.resolve("runs/2.html")).hasContent("mine");
        assertThat(csv("summary.csv")).hasSize(1);
    }

    @Test
    void isConsistentWhileASolveRuns() throws IOException {
        benares.ok("solve legend --for 1ms --threads 1");
        CompletableFuture<String> solve =
                CompletableFuture.supplyAsync(() -> benares.ok("resume --threads 1 --checkpoint 1ms --for 1m"));
        Set<String> seen = new HashSet<>();
        while (seen.size() < 3) {
            benares.ok("report --out", out);
            String measured = csv("summary.csv").get(0).get("measured");
            assertThat(csv("timings.csv").stream()
                            .map(row -> new BigInteger(row.get("moves")))
                            .reduce(ZERO, BigInteger::add))
                    .hasToString(measured);
            assertThat(Files.readString(out.resolve("index.html"))).contains(Figures.count(new BigInteger(measured)));
            seen.add(measured);
        }
        benares.ok("stop legend");
        solve.join();
    }

    @Test
    void anEmptyDatabaseSaysHowToBegin() throws IOException {
        benares.ok("report --out", out);
        assertThat(Files.readString(out.resolve("index.html"))).contains("No runs yet", "benares solve hanoi");
    }
}
