package dev.benares.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a picture of a page into a file of its own. Drawing programs know little CSS, so each rule of {@code figures.css} and {@code drawings.css} is written
 * onto the elements that it selects, with the light colours. A later rule wins over an earlier one.
 */
final class StandaloneSvg {
    private static final Pattern TAG = Pattern.compile("<(/?)(\\w+)([^>]*?)(/?)>");
    private static final Pattern CLASSES = Pattern.compile(" class=\"([^\"]*)\"");
    private static final List<Rule> RULES = rules();

    /** The attributes that each chain of elements gets. Pictures repeat a few. */
    private static final Map<List<Set<String>>, Map<String, String>> STYLES = new ConcurrentHashMap<>();

    /** {@code path} has the tags and the classes of each step of a selector, the classes after a dot. */
    private record Rule(List<Set<String>> path, Map<String, String> properties) {
        boolean selects(List<Set<String>> chain) {
            int step = 0;
            for (Set<String> element : chain.subList(0, chain.size() - 1)) {
                step += step < path.size() - 1 && element.containsAll(path.get(step)) ? 1 : 0;
            }
            return step == path.size() - 1 && chain.get(chain.size() - 1).containsAll(path.get(step));
        }
    }

    private StandaloneSvg() {}

    private static List<Rule> rules() {
        String css = Pattern.compile("var\\((--\\w+)\\)")
                .matcher(Pages.resource("figures.css") + Pages.resource("drawings.css"))
                .replaceAll(use -> Pattern.compile(use.group(1) + ": (#\\w+)")
                        .matcher(Pages.resource("report.css"))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
        return Pattern.compile("([^{}]+)\\{([^}]*)}")
                .matcher(css)
                .results()
                .flatMap(rule -> Stream.of(rule.group(1).split(",", -1))
                        .map(selector -> new Rule(
                                Stream.of(selector.strip().split(" ", -1))
                                        .map(step -> Set.of(step.split("(?=\\.)", -1)))
                                        .toList(),
                                Pattern.compile("([\\w-]+): ([^;]+);")
                                        .matcher(rule.group(2))
                                        .results()
                                        .collect(Collectors.toMap(
                                                one -> one.group(1),
                                                one -> one.group(2).replace("px", ""))))))
                .toList();
    }

    private static Map<String, String> styleOf(List<Set<String>> chain) {
        Map<String, String> style = new TreeMap<>();
        String colour = "#000";
        for (int depth = 1; depth <= chain.size(); depth++) {
            style.clear();
            for (Rule rule : RULES) {
                style.putAll(rule.selects(chain.subList(0, depth)) ? rule.properties() : Map.of());
            }
            colour = Objects.requireNonNullElse(style.remove("color"), colour);
        }
        String own = colour;
        style.replaceAll((name, value) -> value.replace("currentColor", own));
        return style;
    }

    /** {@code svg} is as a template wrote it, with all its text escaped. */
    static String of(String title, String svg) {
        return Pages.text("frame", new FigureFrame(title, styled(svg)));
    }

    private static String styled(String svg) {
        List<Set<String>> chain = new ArrayList<>();
        return TAG.matcher(svg.strip()).replaceAll(tag -> {
            StringBuilder text = new StringBuilder("<" + tag.group(1) + tag.group(2) + tag.group(3));
            if (tag.group(1).isEmpty()) {
                chain.add(Stream.concat(
                                Stream.of(tag.group(2)),
                                CLASSES.matcher(tag.group(3))
                                        .results()
                                        .flatMap(names ->
                                                Stream.of(names.group(1).split(" ", -1)))
                                        .map(name -> "." + name))
                        .collect(Collectors.toSet()));
                STYLES.computeIfAbsent(List.copyOf(chain), StandaloneSvg::styleOf).entrySet().stream()
                        .filter(property -> !tag.group(3).contains(" " + property.getKey() + "="))
                        .forEach(property -> text.append(' ')
                                .append(property.getKey())
                                .append("=\"")
                                .append(property.getValue())
                                .append('"'));
            }

            if (!tag.group(1).isEmpty() || !tag.group(4).isEmpty()) {
                chain.remove(chain.size() - 1);
            }
            return Matcher.quoteReplacement(text + tag.group(4) + ">");
        });
    }
}
