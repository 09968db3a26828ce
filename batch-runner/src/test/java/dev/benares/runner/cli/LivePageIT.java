package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The live page in a real browser. */
@Tag("campaign")
class LivePageIT extends ProductTest {
    private static final String FIRST_ROW = "document.querySelector('#runs td').textContent";

    @Test
    void followsASolveKeepsTheReadersPlaceAndSaysWhenTheServerIsLost() {
        try (Browser browser = new Browser()) {
            benares.ok("solve hanoi --disks 1..20 --repeat 2 --name sweep");
            try (Served site = new Served(benares, "serve --port")) {
                assertThat(browser.open(site.url()).text("#running")).contains("Nothing is running");
                long place;
                try (Child solve = benares.start("solve legend --threads 1")) {
                    assertThatCode(() -> Child.await(
                                    "the solve",
                                    () -> main(browser)
                                            .matches("(?s).*Run 41: legend.*rate.*next milestone\\s+disk \\d+ in.*")))
                            .as(() -> solve.messages() + browser.evaluate("document.body.innerText"))
                            .doesNotThrowAnyException();
                    assertThat(browser.evaluate("document.querySelectorAll('#running .piece').length"))
                            .isEqualTo(64L);
                    assertThat(browser.scrollsSidewaysOnAPhone()).isFalse();

                    browser.resize(1280, 600).open(site.url() + "index.html");
                    browser.find("#runs th a").click();
                    browser.find("#runs td a").click();
                    assertThat(browser.back().evaluate(FIRST_ROW)).isEqualTo("41");
                    browser.find("[name=name]").sendKeys("LEGEND");
                    browser.evaluate("document.querySelector('#runs tr:nth-child(12)').scrollIntoView()");
                    place = listTop(browser);
                    assertThat(place).isNegative();
                    solve.signal("TERM").finish();
                }
                benares.ok("solve rings --rings 3");
                Child.await(
                        "the new run on top", () -> browser.evaluate(FIRST_ROW).equals("42"));
                // The new run brings a section above the list, and a row of under 40 pixels above the reader's place in
                // it.
                assertThat(listTop(browser)).isCloseTo(place, within(40L));
                assertThat(browser.evaluate("document.activeElement.value")).isEqualTo("LEGEND");

                browser.find("#filter button").click();
                Child.await(
                        "the filter",
                        () -> browser.evaluate("document.querySelectorAll('#runs tbody tr').length")
                                .equals(1L));
                assertThat(browser.evaluate(FIRST_ROW)).isEqualTo("41");
                assertThat(browser.complaints()).isEmpty();
            }
            Child.await("the loss", () -> browser.text("#lost").contains("Lost the server"));
        }
    }

    @Test
    void aStudyIsOneCardAndItsKilledRunIsNamedAtOnce() {
        benares.ok("runs");
        try (Browser browser = new Browser();
                Served site = new Served(benares, "serve --port")) {
            browser.open(site.url());
            try (Child solve = benares.start("solve hanoi --disks 3,50,51 --name tall --threads 1")) {
                Child.await("the card", () -> main(browser).matches("(?s).*working, as far as size 3.*Run 2: tall.*"));
                assertThat(browser.texts("#running .card")).hasSize(1);
                assertThat(browser.text(".counts")).contains("1 running", "1 queued");
                solve.kill();
            }
            Child.await("the death", () -> main(browser).contains("was interrupted"));
            assertThat(browser.text("#answer.bad")).contains("Run 2 (tall) was interrupted", "benares resume 2");
            for (String filter :
                    List.of("2", "tall&rule=classic&pegs=3&status=interrupted", "&sort=-time&status=interrupted")) {
                assertThat(browser.open(site.url() + "index.html?name=" + filter)
                                .texts("#runs td:first-child"))
                        .containsExactly("2");
            }
            assertThat(browser.open(site.url() + "series/1.html").texts("#runs td:first-child"))
                    .hasSize(3);
        }
    }

    private static String main(Browser browser) {
        return String.valueOf(browser.evaluate("document.querySelector('main').innerText"));
    }

    private static long listTop(Browser browser) {
        return (Long) browser.evaluate("Math.round(document.querySelector('#runs').getBoundingClientRect().top)");
    }
}
