package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Solving;
import dev.benares.core.grammar.Production;
import dev.benares.core.puzzle.Families;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The report in a real browser. */
@Tag("campaign")
class ReportPagesIT extends ProductTest {
    private static final String HOSTILE = "<script>alert(1)</script>";

    private Browser browser;

    @BeforeEach
    void openBrowser() {
        browser = new Browser();
    }

    @AfterEach
    void noErrorAndNoRequest() {
        try (Browser closing = browser) {
            assertThat(closing == null ? List.of() : closing.complaints()).isEmpty();
        }
    }

    private Browser report(String page) {
        benares.ok("report --out", folder.resolve("site"));
        return browser.open(folder.resolve("site").resolve(page));
    }

    @Test
    void showsExactValuesAndSortsThem() {
        benares.ok("solve legend --method composed");
        benares.ok("solve legend --method composed --count 2^64-2");
        benares.ok("solve hanoi --disks 3..4 --name", HOSTILE);
        benares.ok("solve legend --for 1ms");
        benares.ok("solve hanoi --disks 20 --count 5");
        report("index.html");
        assertThat(browser.text("#answer"))
                .contains(
                        "None of the 6 runs has failed or differs",
                        "3 match a proved formula",
                        "2 match a window's count",
                        "1 is paused");
        assertThat(browser.texts(".name")).containsExactly(HOSTILE, HOSTILE, "legend");
        assertThat(browser.text("#legend"))
                .contains("585 billion years", "composed", "18,446,744,073,709,551,615")
                .containsPattern("0\\.0+[1-9]\\d*%");
        assertThat(browser.texts("#series-1 .markers title"))
                .containsExactly("3 disks: 7 moves", "4 disks: 15 moves", "64 disks: 18,446,744,073,709,551,615 moves");
        browser.find("#runs th:nth-child(6)").click();
        assertThat(browser.texts("#runs td:first-child")).containsExactly("6", "3", "4", "5", "2", "1");
        browser.find("#runs th:nth-child(6)").click();
        assertThat(browser.texts("#runs td:nth-child(6)"))
                .startsWith("18,446,744,073,709,551,615", "18,446,744,073,709,551,614");
        for (String page : List.of("index.html", "runs/1.html", "runs/3.html", "runs/5.html")) {
            assertThat(browser.open(folder.resolve("site").resolve(page)).scrollsSidewaysOnAPhone())
                    .as(page)
                    .isFalse();
        }
        browser.turnScriptsOff();
        assertThat(browser.open(folder.resolve("site/runs/3.html")).text("h1")).isEqualTo("Run 3: " + HOSTILE);
        assertThat(List.of(
                        browser.find(".chart").isDisplayed(),
                        browser.find(".player").isDisplayed()))
                .containsExactly(true, false);
    }

    @Test
    void theAnswerAddsUpAndAPredictionHasItsOwnCharts() {
        benares.ok("solve hanoi --disks 1..4 --pegs 4 --rule cyclic --search --goal B --method composed --name ring");
        benares.run("solve hanoi --disks 1..5 --name guess --predict 2n-1").expect(1);
        benares.ok("solve hanoi --disks 2 --arcs AB,BC");
        assertThat(report("index.html").texts(".counts li"))
                .containsExactly(
                        "3 differ from your own prediction",
                        "1 is unsolvable",
                        "4 were found by search, without a proof",
                        "2 match your own prediction");
        assertThat(browser.texts(".series h2"))
                .startsWith("ring: Tower of Hanoi, 4 pegs, cyclic rule, A to B composed");
        assertThat(browser.texts("#sizes .comparison th"))
                .contains("hanoi, 4 pegs, cyclic, A to B (composed; by search)");
        assertThat(browser.texts("#series-5 .key"))
                .containsExactly("predicted", "your prediction", "measured", "differs", "equal", "differs");
        assertThat(browser.texts(".differences .markers title"))
                .containsExactly("1 disk: 0", "2 disks: 0", "3 disks: +2", "4 disks: +8", "5 disks: +22");
        assertThat(browser.open(folder.resolve("site/runs/10.html")).text("main"))
                .doesNotContain("shortest by search", "none moves");
    }

    @Test
    void manySeriesAreAnAtlasThatSortsAndFilters() {
        benares.ok("solve hanoi --disks 1..6 --arcs all --name", HOSTILE);
        assertThat(report("index.html").texts(".sequence .graph")).hasSize(18);
        assertThat(browser.texts(".sequence .terms"))
                .doesNotHaveDuplicates()
                .hasSizeLessThan(18)
                .startsWith("2; 8; 26; 80; 242; 728");
        for (int width : List.of(390, 1280)) {
            assertThat(browser.resize(width, 800).dark(width == 390).clipped()).isEmpty();
        }
        browser.find(".controls input").sendKeys("7 15 31");
        assertThat(browser.texts(".sequence:not([hidden]) .terms")).containsExactly("1; 3; 7; 15; 31; 63");
        browser.find(".sequence:not([hidden]) a:not([hidden])").click();
        assertThat(browser.text("h1")).isEqualTo(HOSTILE + ": Tower of Hanoi, classic rule");
        assertThat(browser.back().texts(".sequence:not([hidden])")).hasSize(1);
    }

    @Test
    void aFigureKeepsItsColoursOutsideABrowserAndTheTablesCompile() throws IOException {
        benares.ok("solve hanoi --disks 2 --pegs 8 --rule star --name", "50% & $5_#{~^\\}|<b>");
        benares.ok("solve hanoi --disks 1..12");
        assertThat(String.join(" ", report("runs/1.html").texts(".caption"))).startsWith("A → B C D E F G H B");
        Path figure = folder.resolve("site/series/2-hanoi-classic-moves-against-size.svg");
        assertThat(Files.readString(figure))
                .contains(
                        "<title>Moves against size: hanoi, classic</title>",
                        "Moves against size: hanoi, classic</text>");
        assertThat(output(
                        "convert",
                        "-density",
                        "192",
                        "msvg:" + figure,
                        "-depth",
                        "8",
                        "-format",
                        "%c",
                        "histogram:info:"))
                .contains("#0072B2", "#FFFFFF");
        Path paper = Files.writeString(
                folder.resolve("paper.tex"),
                "\\documentclass{article}\\begin{document}\n" + benares.ok("runs --format latex")
                        + benares.ok("runs --series --format latex") + benares.ok("runs --by-size --format latex")
                        + benares.ok("runs --by-size times --format latex") + "\\end{document}\n");
        assertThat(output("pdflatex", "-halt-on-error", "-output-directory", folder.toString(), paper.toString()))
                .contains("Output written");
    }

    private String output(String program, String... arguments) {
        try (Child child = Child.start(
                Stream.concat(Stream.of(Needs.program(program).toString()), Stream.of(arguments))
                        .toList(),
                benares.database())) {
            return child.finish().expect(0).out();
        }
    }

    @Test
    void aRaceHasOneChartOfCountsAndOneOfTimesAndADifferenceShowsFromWhereItHolds() {
        benares.run("solve hanoi --disks 1..6 --method blocks,recursive --predict max(2^n-1,5)")
                .expect(1);
        assertThat(report("index.html").texts(".series h3"))
                .containsExactly(
                        "Moves against size", "Measured minus predicted", "Time against size", "Times by method");
        assertThat(browser.texts(".key.threshold")).containsExactly("holds from 3 to 6");
        assertThat(browser.texts(".by-method th"))
                .containsExactly("size", "predicted", "measured", "blocks", "recursive");
        assertThat(browser.texts(".times .markers title")).hasSize(12);
    }

    @Test
    void aSmallRunAmongManyIsPlayedOnThePageOfItsSeries() {
        benares.ok("solve hanoi --disks 1..3 --repeat 167");
        report("series/1.html");
        Child.await("the player", () -> browser.texts(".piece").size() == 3);
        browser.find("#play option:nth-child(2)").click();
        browser.find("[data-do=next]").click();
        assertThat(browser.text("output")).isEqualTo("Move 1: disk 1 from A to B");
        assertThat(browser.texts(".piece")).hasSize(2);
        assertThat(browser.resize(360, 700).clipped()).isEmpty();
    }

    @Test
    void playsAShortRun() {
        benares.ok("solve hanoi --disks 2");
        report("runs/1.html");
        int onA = browser.find(".piece").getRect().x;
        browser.find("[data-do=next]").click();
        assertThat(browser.text("output")).isEqualTo("Move 1: disk 1 from A to B");
        int onB = browser.find(".piece").getRect().x;
        assertThat(onB).isGreaterThan(onA);
        browser.find("[data-do=play]").click();
        Child.await("the last move", () -> browser.text("output").startsWith("Move 3"));
        assertThat(browser.find(".piece").getRect().x).isGreaterThan(onB);
    }

    @Test
    void drawsWallsPlaysABoardAndChartsACensus() {
        benares.ok("solve slide --walls 1-2 --board 1,2,3/4,5,6/0,7,8");
        benares.ok("census slide --shape 2x3");
        assertThat(report("runs/2.html").texts(".chart .markers title"))
                .hasSize(22)
                .contains("depth 21: 1 position");
        assertThat(report("runs/1.html").texts(".wall")).hasSize(1);
        int before = browser.find(".piece:nth-child(7)").getRect().x;
        browser.find("[data-do=next]").click();
        assertThat(browser.text("output")).isEqualTo("Move 1: tile 7");
        assertThat(browser.find(".piece:nth-child(7)").getRect().x).isLessThan(before);
        assertThat(browser.scrollsSidewaysOnAPhone()).isFalse();
    }

    @Test
    void aMismatchComesFirst() {
        benares.ok("solve hanoi --disks 3");
        benares.withPuzzles(spec -> Solving.withSolution(Families.puzzle(spec), Production.move(0x12), Map.of()))
                .run("solve hanoi --disks 1")
                .expect(1);
        assertThat(report("index.html").text("#answer.bad")).contains("1 run differed", "Run 2: Move 1 is illegal");
    }
}
