package dev.benares.runner.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import tools.jackson.databind.json.JsonMapper;

/** Headless Chromium. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    Browser() {
        ChromeOptions options = new ChromeOptions().setBinary(Needs.program("chromium"));
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,900",
                "--force-prefers-reduced-motion");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability("goog:loggingPrefs", logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Needs.program("chromedriver"))
                        .build(),
                options);
    }

    Browser open(Path page) {
        return open(page.toUri().toString());
    }

    Browser open(String url) {
        driver.get(url);
        return this;
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    Browser resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        return settled();
    }

    /** Once the page has drawn itself again, and so has heard of any change. */
    Browser settled() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
        return this;
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomProperty("textContent").strip())
                .toList();
    }

    boolean scrollsSidewaysOnAPhone() {
        resize(360, 700);
        return (Boolean) driver.executeScript("return document.documentElement.scrollWidth > innerWidth");
    }

    /** On A4 paper. */
    Path print(Path file) throws IOException {
        Map<String, Object> pdf =
                driver.executeCdpCommand("Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69));
        return Files.write(file, Base64.getDecoder().decode((String) pdf.get("data")));
    }

    void press(CharSequence key) {
        driver.switchTo().activeElement().sendKeys(key);
    }

    /** What a reader gets who selects an element, copies it, and pastes it as plain text. */
    String copy(String selector) {
        driver.executeScript("getSelection().selectAllChildren(arguments[0])", find(selector));
        new Actions(driver)
                .keyDown(Keys.CONTROL)
                .sendKeys("c")
                .keyUp(Keys.CONTROL)
                .perform();
        driver.executeScript("document.body.append(document.createElement('textarea'))");
        find("textarea").sendKeys(Keys.chord(Keys.CONTROL, "v"));
        return find("textarea").getDomProperty("value");
    }

    Browser dark(boolean dark) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"))));
        return this;
    }

    Browser back() {
        driver.navigate().back();
        return this;
    }

    /** The elements that scroll within the page or cut their text off, and the page itself if it scrolls sideways. */
    List<?> clipped() {
        return (List<?>) evaluate(
                "[...document.querySelectorAll('html, main *:not(svg, svg *, input, select)')].filter(box => box.localName === 'html'"
                        + " ? box.scrollWidth > innerWidth : box.clientWidth > 0 && (box.scrollWidth > box.clientWidth + 1"
                        + " || (getComputedStyle(box).overflowY !== 'visible' && box.scrollHeight > box.clientHeight + 1)))"
                        + ".map(box => box.outerHTML.slice(0, 90))");
    }

    void turnScriptsOff() {
        driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    }

    /** Console errors, and requests that a page of ours made for anything but a file. */
    List<String> complaints() {
        Stream<String> requests = driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> new JsonMapper().readTree(entry.getMessage()).get("message"))
                .filter(message -> message.get("method").asString().equals("Network.requestWillBeSent"))
                .filter(message -> message.at("/params/documentURL").asString().startsWith("file:"))
                .map(message -> message.at("/params/request/url").asString())
                .filter(url -> !url.startsWith("file:") && !url.startsWith("data:"));
        return Stream.concat(
                        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                                .map(LogEntry::getMessage),
                        requests)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
