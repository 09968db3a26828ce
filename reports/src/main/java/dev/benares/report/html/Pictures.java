package dev.benares.report.html;

import dev.benares.core.runs.Run;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** The charts and drawings that one page has shown, each of which is also a file of its own. */
public final class Pictures {
    private final String folder;
    private final String prefix;
    private final String subject;
    private final String query;
    private final Map<String, Supplier<String>> files = new LinkedHashMap<>();

    private Pictures(String folder, String prefix, String subject, String query) {
        this.folder = folder;
        this.prefix = prefix;
        this.subject = subject;
        this.query = query;
    }

    /** {@code query} chooses the same runs for a picture as for its page. */
    static Pictures ofOverview(String query) {
        return new Pictures("", "figures/", "", query);
    }

    public static Pictures of(Run run) {
        return within(Pages.baseOf(run), "Run " + run.id() + ": " + Titles.ofRun(run));
    }

    /** For the page that has this name, but for its extension. Each picture's title begins with {@code subject}, unless that is empty. */
    static Pictures within(String page, String subject) {
        return new Pictures(page.replaceFirst("[^/]*$", ""), page.replaceFirst(".*/", "") + "-", subject, "");
    }

    /** Notes a picture, which a template draws as one {@code svg} element, and returns the page's link to it. Its file is named after {@code label}. */
    public String add(String label, String title, String template, Object model) {
        String name = prefix
                + label.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceAll("^-|-$", "")
                        .replaceFirst("(?<=.{80}).+", "");
        String link = name + ".svg";
        for (int twin = 2; files.containsKey(folder + link); twin++) {
            link = name + "-" + twin + ".svg";
        }
        files.put(
                folder + link,
                () -> StandaloneSvg.of(
                        subject.isEmpty() ? title : subject + ". " + title, Pages.text(template, model)));
        return link + query;
    }

    /** By their names in the report. Each is drawn only when it is asked for. */
    public Map<String, Supplier<String>> files() {
        return files;
    }
}
