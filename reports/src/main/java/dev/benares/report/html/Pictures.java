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
        return new Pictures("runs/", run.id() + "-");
    }

    /** Notes a picture, which a template draws as one {@code svg} element, and returns the page's link to it. */
    public String add(String title, String template, Object model) {
        String name = prefix
                + title.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceAll("^-|-$", "")
                        .replaceFirst("(?<=.{80}).+", "");
        String link = name + ".svg";
        for (int twin = 2; files.containsKey(folder + link); twin++) {
            link = name + "-" + twin + ".svg";
        }
        files.put(folder + link, () -> {
            String svg = Pages.text(template, model).strip();
            return svg.substring(0, svg.lastIndexOf("</svg>")) + "<style>" + Pages.FIGURE_STYLE + "</style></svg>\n";
        });
        return link;
    }

    /** By their names in the report. Each is drawn only when it is asked for. */
    public Map<String, Supplier<String>> files() {
        return files;
    }
}
