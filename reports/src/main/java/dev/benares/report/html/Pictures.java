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
    private final Map<String, Supplier<String>> files = new LinkedHashMap<>();

    private Pictures(String folder, String prefix) {
        this.folder = folder;
        this.prefix = prefix;
    }

    public static Pictures ofOverview() {
        return new Pictures("", "figures/");
    }

    public static Pictures of(Run run) {
        return within("runs/" + run.id());
    }

    /** For the page that has this name, but for its extension. */
    static Pictures within(String page) {
        return new Pictures(page.replaceFirst("[^/]*$", ""), page.replaceFirst(".*/", "") + "-");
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
        files.put(folder + link, () -> StandaloneSvg.of(title, Pages.text(template, model)));
        return link;
    }

    /** By their names in the report. Each is drawn only when it is asked for. */
    public Map<String, Supplier<String>> files() {
        return files;
    }
}
