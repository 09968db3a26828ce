package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What a reader sees of a report: at every width, on paper, and as files of their own. One browser reads one report. */
@Tag("campaign")
class ReportLayoutIT {
    private static final String LEGEND = "18,446,744,073,709,551,615";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void report() throws IOException {
        browser = new Browser();
        SettableClock clock = new SettableClock();
        Product benares = new Product(folder.resolve("db")).withClock(clock);
        benares.ok("solve legend --for 100ms");
        clock.advance(Duration.ofDays(30));
        benares.ok("resume legend --for 100ms");
        benares.ok("solve legend --method composed");
        benares.ok("solve hanoi --disks 1");
        Path boards =
                Files.writeString(folder.resolve("boards.csv"), "id,board,optimal\nright,1 2/0 3,1\nwrong,0 2/1 3,4\n");
        benares.run("solve slide --boards", boards).expect(1);
        benares.ok("solve slide --shape 2x2x2 --board 1,2,3,4,5,6,0,7");
        benares.ok("census slide --shape 2x3");
        benares.ok("solve hanoi --disks 3 --pegs 8");
        benares.ok("solve hanoi --disks 1..12 --rule classic,cyclic,adjacent --repeat 2");
        benares.ok("report --out", folder.resolve("site"));
        benares.ok("solve hanoi --disks 58 --rule adjacent --method composed --name tall");
        benares.ok("report 1 tall --out", folder.resolve("site/tall"));
    }

    @AfterAll
    static void close() {
        try (Browser closing = browser) {
            assertThat(closing == null ? List.of() : closing.complaints()).isEmpty();
        }
    }

    private static Browser open(String page, int width) {
        return browser.resize(width, 800).open(folder.resolve("site").resolve(page));
    }

    private static double least(String selector, String measure) {
        return ((Number) browser.evaluate("Math.min(...[...document.querySelectorAll('" + selector
                        + "')].map(one => one.getBoundingClientRect()." + measure + "))"))
                .doubleValue();
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 390, 768, 844, 1160, 1280, 1920})
    void nothingIsClippedOrHiddenInAnInnerScroll(int width) {
        for (String page : List.of(
                "index.html",
                "runs/1.html",
                "runs/4.html",
                "runs/6.html",
                "tall/index.html",
                "tall/runs/80.html",
                "tall/series/80.html")) {
            assertThat(open(page, width).dark(width == 390 || width == 1920).clipped())
                    .as(page)
                    .isEmpty();
        }
    }

    @Test
    void linksAndLabelsAreLargeEnoughOnAPhone() {
        open("index.html", 390);
        assertThat(List.of(least("#runs td a", "width"), least("#runs td a", "height")))
                .allMatch(size -> size >= 32);
        for (String page : List.of("runs/1.html", "runs/7.html", "runs/5.html")) {
            assertThat(open(page, 390).texts(".caption")).isNotEmpty();
            assertThat(least(".caption text", "height")).as(page).isGreaterThanOrEqualTo(12);
        }
        assertThat(browser.texts(".caption")).containsExactly("layer 1", "layer 2");
    }

    @Test
    void onPaperEveryPageOfRunsHasItsHeadingsAndWholeCountsInReadableType() throws IOException {
        Path pdf = open("index.html", 1200).print(folder.resolve("index.pdf"));
        List<String> command = List.of(Needs.program("pdftotext").toString(), "-bbox", pdf.toString(), "-");
        try (Child reader = Child.start(command, folder.resolve("db"))) {
            String text = reader.finish().expect(0).out();
            List<String> pages = Arrays.stream(text.split("<page "))
                    .filter(page -> page.contains(">match<")
                            && page.contains(">ms<")
                            && page.contains(">formula<")
                            && page.split(">blocks<", -1).length > 6)
                    .toList();
            assertThat(pages)
                    .hasSizeGreaterThan(1)
                    .allMatch(page -> page.contains(">Predicted<") && page.contains(">Difference<"));
            List<Double> heights = Pattern.compile(
                            "yMin=\"([\\d.]+)\" xMax=\"[\\d.]+\" yMax=\"([\\d.]+)\">" + LEGEND + "<")
                    .matcher(text)
                    .results()
                    .map(word -> Double.parseDouble(word.group(2)) - Double.parseDouble(word.group(1)))
                    .toList();
            assertThat(heights).hasSizeGreaterThanOrEqualTo(3).allMatch(points -> points >= 8);
        }
    }

    @Test
    void sortingByVerdictBringsMismatchesIntoSight() {
        open("index.html", 1280).find("#runs th:nth-child(4)").click();
        assertThat(browser.texts("#runs td:first-child")).startsWith("4", "1");
        browser.find("#runs td a").click();
        assertThat(browser.back().texts("#runs td:first-child")).startsWith("4", "1");
        browser.find("#runs th:nth-child(7)").click();
        assertThat(browser.texts("#runs td:nth-child(7)")).startsWith("-2", "", "0");
    }

    @Test
    void aPlayerOpensAtTheStartFollowsTheKeysAndSaysWhereItIs() {
        assertThat(open("runs/3.html", 1280).text("#answer")).contains("1 move predicted");
        assertThat(browser.texts("button:disabled")).containsExactly("Start", "Back");
        assertThat(browser.text(".position")).endsWith("1//");
        browser.find("[data-do=next]").click();
        assertThat(browser.texts("button:disabled")).containsExactly("Next");
        assertThat(browser.find(".drawing").getDomAttribute("aria-label"))
                .startsWith("Move 1")
                .endsWith("//1");
        browser.press(Keys.ARROW_LEFT);
        assertThat(browser.text("output")).isEqualTo("The start");
        browser.press("+");
        assertThat(browser.find(".player select").getDomProperty("value")).isEqualTo("5");
        browser.press("f");
        Child.await("the full screen", () -> browser.texts(".scene:fullscreen").size() == 1);
        assertThat(least(".drawing", "width")).isGreaterThan(700);
        browser.press(Keys.SPACE);
        Child.await("the move", () -> browser.text("output").startsWith("Move 1"));
        assertThat(open("runs/1.html", 1280).text(".still")).contains("too long to play");
    }

    @Test
    void eachKindOfRunShowsWhatIsItsOwn() {
        assertThat(open("runs/4.html", 1280).text(".boards .card.bad")).contains("wrong", "Differs");
        assertThat(browser.texts(".chart .wrong title")).containsExactly("predicted 4, measured 2");
        assertThat(browser.texts("#boards td[data-label=nodes]")).containsExactly("2", "1");
        assertThat(open("runs/6.html", 1280).text("#answer")).contains("census");
        assertThat(browser.texts(".depths li").stream()
                        .mapToInt(Integer::parseInt)
                        .sum())
                .isEqualTo(360);
        assertThat(browser.text("#levels a")).isEqualTo("levels.csv");
        assertThat(open("runs/1.html", 1280).texts("#by-date .markers title")).hasSize(2);
        assertThat(browser.texts("#attempts td[data-label=rate]")).hasSize(2).allMatch(rate -> rate.endsWith("/s"));
    }

    @Test
    void variantsStandSideBySideAndNoiseIsLeftOut() {
        assertThat(open("index.html", 1280).texts(".comparison th"))
                .containsExactly(
                        "size",
                        "hanoi, classic (composed at 64)",
                        "census of slide, 2x3",
                        "hanoi, 8 pegs (conjectured)",
                        "hanoi, cyclic",
                        "hanoi, adjacent");
        assertThat(browser.texts(".comparison td")).contains("64", LEGEND, "531,440");
        assertThat(browser.texts("#sizes .line-name")).containsExactly("classic", "8 pegs", "cyclic", "adjacent");
        assertThat(browser.texts(".series:has(.chart) h2"))
                .singleElement()
                .asString()
                .startsWith("Census");
        assertThat(browser.texts(".times, #runs tr:nth-child(3) td:last-child")).containsExactly("");
    }

    @ParameterizedTest
    @CsvSource({"1280,false", "390,true"})
    void aTableIsStackedOnlyWhereItDoesNotFitAndIsCopiedAsATable(int width, boolean stacked) {
        assertThat(open("index.html", width).texts(".comparison.stacked")).hasSize(stacked ? 1 : 0);
        assertThat(browser.copy(".comparison").lines()).contains("3\t7\t\t5\t21\t26");
    }

    @Test
    void everyPictureIsAFileAndASolutionMoves() {
        for (String page : List.of("index.html", "runs/1.html", "runs/4.html", "runs/6.html")) {
            open(page, 1280);
            assertThat(browser.texts(".files")).hasSameSizeAs(browser.texts("svg:not(.graph)"));
            for (Object link :
                    (List<?>) browser.evaluate("[...document.querySelectorAll('.files a')].map(a => a.href)")) {
                assertThat(
                                browser.open(link.toString())
                                        .evaluate(
                                                "document.documentElement.localName + document.querySelectorAll('parsererror').length"))
                        .as(link.toString())
                        .isEqualTo("svg0");
            }
        }
        open("runs/3-position-moves.svg", 1280)
                .evaluate("[document.rootElement.pauseAnimations(), document.rootElement.setCurrentTime(0)]");
        double before = least(".piece", "x");
        browser.evaluate("document.rootElement.setCurrentTime(2)");
        Child.await("the disk on C", () -> least(".piece", "x") > before + 300);
    }
}
