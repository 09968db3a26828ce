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
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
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
                        "counts.csv",
                        "counts.md",
                        "counts.tex",
                        "times.csv",
                        "times.md",
                        "times.tex",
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
    void itsTablesAreThoseThatRunsPrints() throws IOException {
        benares.ok("solve hanoi --disks 1..3 --method blocks,recursive");
        benares.ok("solve rings --rings 2..4");
        benares.ok("report --out", out);
        for (String table : List.of("counts", "times")) {
            for (Map.Entry<String, String> form :
                    Map.of(".csv", "csv", ".md", "markdown", ".tex", "latex").entrySet()) {
                assertThat(Files.readString(out.resolve(table + form.getKey())))
                        .isEqualTo(benares.ok("runs --by-size " + table + " --format " + form.getValue()));
            }
        }
    }

    @Test
    void amongManyRunsOnlyTheLongTheUnfinishedAndThoseInTroubleHavePages() throws IOException {
        benares.ok("solve hanoi --disks 2 --repeat 497");
        benares.ok("solve hanoi --disks 20..21");
        benares.ok("solve hanoi --disks 50 --for 1ms");
        benares.ok("report --format html --out", out);
        assertThat(out.resolve("runs/1.html")).exists();
        benares.ok("solve hanoi --disks 2..3");
        benares.sql("DELETE FROM chunk WHERE run_id = 7");
        benares.run("report --out", out).expect(1);
        assertThat(out.resolve("runs").toFile().list((parent, name) -> name.endsWith(".html")))
                .containsExactlyInAnyOrder("7.html", "498.html", "499.html", "500.html");
        assertThat(Files.readString(out.resolve("series/1.html")))
                .contains("2 disks, 3 moves (run 1)", "3 disks, 7 moves (run 502)")
                .doesNotContain("(run 2)");
        assertThat(csv("summary.csv")).hasSize(502);
        for (String page : List.of("index.html", "series/1.html", "series/1-2.html")) {
            assertThat(Pattern.compile("<a href=\"([^\"#:]+)")
                            .matcher(Files.readString(out.resolve(page)))
                            .results())
                    .isNotEmpty()
                    .allSatisfy(link -> assertThat(out.resolve(page).resolveSibling(link.group(1)))
                            .exists());
        }
        benares.run("report --all-pages --out", out).expect(1);
        assertThat(out.resolve("runs/1.html")).exists();
    }

    @Test
    void theSeriesOfOnePuzzleKeepTheirBasesAndTheirPredictionsApart() throws IOException {
        benares.ok("solve hanoi --disks 1..4 --pegs 5 --predict 2n-1");
        benares.run("solve hanoi --disks 1..4 --pegs 5 --method composed --predict n")
                .expect(1);
        benares.ok("solve hanoi --disks 1..2 --pegs 5 --search --name searched");
        benares.ok("report --out", out);
        assertThat(Files.readString(out.resolve("index.html")))
                .contains(">conjectured</text>", "(2n-1) </bdi>holds", "(n) </bdi>does not hold");
    }

    @Test
    void aRunWhoseRowCannotBeReadIsNamedOnTheFirstPage() throws IOException {
        benares.ok("solve hanoi --disks 1..2");
        benares.sql("UPDATE run SET tallies = 'x' WHERE id = 2");
        benares.run("report --out", out).expect(1);
        assertThat(Files.readString(out.resolve("index.html")))
                .contains("answer bad", "Run 2 is damaged: A figure in its row cannot be read.")
                .doesNotContain("✓ The run");
    }

    @Test
    void boardsArePagedWithTheExceptionsFirst() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards.txt"), "1 2/0 3\n".repeat(1000) + "2 1/3 0\n");
        assertThat(benares.ok("solve slide --boards", boards)).containsPattern("time\n1001 +unsolvable");
        benares.ok("report --out", out);
        assertThat(Files.readString(out.resolve("runs/1.html")))
                .containsPattern("<tbody>\\s*<tr class=\"open\"><td class=\"head\"><bdi>1001<")
                .contains("1-2.html");
        assertThat(Files.readString(out.resolve("runs/1-2.html")))
                .containsOnlyOnce("<tr class=\"good\">")
                .contains("<bdi>1000<");
    }

    @Test
    void aFactThatDoesNotApplyIsLeftOutAndAFailureHasItsRemedy() throws IOException {
        benares.ok("solve hanoi --disks 2 --arcs AB,BC");
        benares.ok("solve hanoi --disks 40 --pegs 4 --rule adjacent --method composed --budget 1ms");
        benares.ok("solve hanoi --disks 50 --for 1ms");
        benares.sql("UPDATE run SET status = 'failed', failure = 'java.lang.IllegalStateException: boom' WHERE id = 3");
        benares.ok("report --out", out);
        assertThat(Files.readString(out.resolve("series/1.html"))).contains("answer open");
        for (String run : List.of("1", "2")) {
            assertThat(List.of(benares.ok("show " + run), Files.readString(out.resolve("runs/" + run + ".html"))))
                    .allSatisfy(text -> assertThat(text)
                            .doesNotContain("moves done", "joining checked parts", "played singly", "00000000"));
        }
        assertThat(List.of(
                        benares.ok("show 3"),
                        Files.readString(out.resolve("runs/3.html")),
                        Files.readString(out.resolve("index.html"))))
                .allSatisfy(text ->
                        assertThat(text).contains("boom.", "benares resume 3").doesNotContain("Exception"));
    }

    @Test
    void anEmptyDatabaseSaysHowToBegin() throws IOException {
        benares.ok("report --out", out);
        assertThat(Files.readString(out.resolve("index.html"))).contains("No runs yet", "benares solve hanoi");
    }
}
