package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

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
                    browser.find("#runs th").click();
                    browser.find("#runs th").click();
                    browser.find("[name=name]").sendKeys("LEG");
                    browser.evaluate("[scrollTo(0, 200), document.querySelector('.tall').scrollTo(0, 150)]");
                    solve.signal("TERM").finish();
                }
                benares.ok("solve rings --rings 3");
                Child.await(
                        "the new run on top", () -> browser.evaluate(FIRST_ROW).equals("42"));
                assertThat(browser.evaluate("[scrollY, document.querySelector('.tall').scrollTop].join()"))
                        .isEqualTo("200,150");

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

    private static String main(Browser browser) {
        return String.valueOf(browser.evaluate("document.querySelector('main').innerText"));
    }
}
