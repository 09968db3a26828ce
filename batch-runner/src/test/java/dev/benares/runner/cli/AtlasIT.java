package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Finding a tower among all 821 on four pegs, in a real browser. */
@Tag("campaign")
class AtlasIT {
    private static final String SHOWN = ".sequence:not([hidden]) a:not([hidden])";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void report() {
        browser = new Browser();
        Product benares = new Product(folder.resolve("db"));
        benares.ok("solve hanoi --pegs 4 --arcs all --disks 1 --method composed --store counts");
        benares.ok("report --out", folder.resolve("site"));
    }

    @AfterAll
    static void close() {
        try (Browser closing = browser) {
            assertThat(closing == null ? List.of() : closing.complaints()).isEmpty();
        }
    }

    @BeforeEach
    void open() {
        browser.open("about:blank").open(folder.resolve("site/index.html"));
    }

    private static List<?> shown() {
        return (List<?>) browser.evaluate(
                "[...document.querySelectorAll('" + SHOWN + " svg')].map(drawing => drawing.ariaLabel)");
    }

    private static void find(String text) {
        browser.evaluate(
                "(field => [field.value = '" + text
                        + "', field.dispatchEvent(new Event('input', {bubbles: true}))].length)(document.querySelector('[name=find]'))");
    }

    @Test
    void oneTowerIsFoundHoweverItsArcsAreWrittenAndItsPegsNamed() {
        find("AB BC CD DA AC");
        List<?> tower = shown();
        assertThat(tower).hasSize(1);
        String oneWay = browser.text(".finder output");
        for (String same : List.of(
                "ab,bc,cd,da,ac",
                "A->B, B->C, C->D, D->A, A->C",
                "A → B → C → D → A; C ← A",
                "1>2 2>3 3>4 4>1 1>3",
                "[(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)]",
                "[\"AB\",\"AC\",\"BC\",\"CD\",\"DA\"]",
                "A to B, B to C, C to D, D to A and A to C",
                "hanoi, 4 pegs, AB AC BC CD DA, A to D",
                "Tower of Hanoi, 4 pegs, arcs AB,AC,BC,CD,DA, A to D",
                "arcs = [\"AB\",\"BC\",\"CD\",\"DA\",\"AC\"]",
                "--arcs=AB-BC-CD-DA/AC",
                "--arcs BA,AD,DC,CB,BD --start B --goal C",
                "BA AD DC CB BD, B to C",
                "cyclic AC, A to D",
                "A B, B C, C D, D A, A C",
                "A->B, B->C, C->D, D->A, A to C.",
                "from A to B, B>C>D>A>C")) {
            find(same);
            assertThat(shown()).as(same).isEqualTo(tower);
        }
        find("AC CB BD DA AB");
        assertThat(shown()).isEqualTo(tower);
        assertThat(List.of(oneWay, browser.text(".finder output")))
                .anyMatch(told -> told.endsWith("It has your letters."))
                .anyMatch(told -> told.endsWith("your B is its C, your C is its B."));
    }

    @Test
    void arcsAreClickedAndTooFewShowTheTowersThatHaveThem() {
        for (String arc : List.of("AB", "BC", "CA")) {
            browser.find("[data-arc=" + arc + "]").click();
        }
        browser.find("[data-arc=CA]").click();
        assertThat(browser.find("[name=find]").getDomProperty("value")).isEqualTo("AB BC");
        assertThat(browser.text(".finder output")).startsWith("No tower here has just these arcs");
        assertThat(shown())
                .hasSizeBetween(2, 820)
                .allMatch(label -> label.toString().matches(".*(AB.*BC|AC.*CB).*"));
        browser.find("[data-arc=CD]").click();
        browser.find("[data-arc=DA]").sendKeys(Keys.SPACE);
        assertThat(shown()).hasSize(1);
        assertThat(browser.text(".sequence:not([hidden])")).contains("exponential");
    }

    @Test
    void theTheoremLabelsTwentyOne() {
        assertThat(browser.text(".shades")).contains("exponential, by theorem: 21");
        browser.find("[name=law]").sendKeys("exp");
        assertThat(shown()).hasSize(21);
        find("AB BC CD DA AC");
        assertThat(shown()).hasSize(1);
        find("hanoi, 4 pegs, cyclic, A to C");
        assertThat(shown()).hasSize(1);
        assertThat(browser.find("[name=goal]").getDomProperty("value")).isEqualTo("C");
    }
}
