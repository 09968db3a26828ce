package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import java.math.BigInteger;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a live page has chosen of the runs.
 *
 * @param choices the texts of the form's fields, by their names, without the empty ones
 * @param sort a column's heading in small letters, after a minus for falling order
 * @param fields those of the form
 * @param refusal why the choices cannot be read, if they cannot
 */
public record RunFilter(
        Map<String, String> choices,
        String sort,
        List<Field> fields,
        @Nullable String refusal) {
    public static final RunFilter NONE = new RunFilter(Map.of(), "run", List.of(), null);

    /** The field that takes an id, a name, a range of ids or {@code latest}. */
    public static final String NAME = "name";

    /** One of the form's. Without words to choose from, it takes any text. */
    public record Field(String name, List<String> words) {}

    /** The columns of the table of runs, in order. */
    public static final List<String> COLUMNS = List.of(
            "run",
            "puzzle",
            "size",
            "verdict",
            "predicted",
            "measured",
            "difference",
            "basis",
            "method",
            "time",
            "rate");

    public static RunFilter parse(@Nullable String query, List<Field> fields) {
        Map<String, String> values = new TreeMap<>();
        for (String pair : requireNonNullElse(query, "").split("&", -1)) {
            String[] halves = pair.split("=", 2);
            values.put(
                    halves[0],
                    halves.length < 2 ? "" : URLDecoder.decode(halves[1], UTF_8).strip());
        }
        String sort = values.getOrDefault("sort", "");
        values.keySet().retainAll(fields.stream().map(Field::name).toList());
        values.values().removeIf(String::isEmpty);
        return new RunFilter(values, COLUMNS.contains(sort.replaceFirst("^-", "")) ? sort : NONE.sort, fields, null);
    }

    public static RunFilter named(String name) {
        return new RunFilter(Map.of(NAME, name), NONE.sort, List.of(), null);
    }

    public RunFilter refused(String why) {
        return new RunFilter(choices, sort, fields, why);
    }

    public Comparator<Run> order() {
        Comparator<@Nullable BigInteger> counts = Comparator.nullsFirst(Comparator.<BigInteger>naturalOrder());
        Comparator<Run> rising =
                switch (sort.replaceFirst("^-", "")) {
                    case "puzzle" -> Comparator.comparing(run -> Series.puzzleOf(run.plan()));
                    case "size" -> Comparator.comparingInt(Series::sizeOf);
                    case "verdict" -> Comparator.comparing(ResultLabel::of);
                    case "predicted" -> (one, other) -> counts.compare(one.knownPrediction(), other.knownPrediction());
                    case "measured" -> (one, other) -> counts.compare(one.knownMeasure(), other.knownMeasure());
                    case "difference" -> (one, other) -> counts.compare(one.difference(), other.difference());
                    case "basis" -> Comparator.comparing(run -> run.basis().toString());
                    case "method" -> Comparator.comparing(run -> run.plan().method());
                    case "time" -> Comparator.comparingDouble(Run::seconds);
                    case "rate" -> Comparator.comparingDouble(run -> requireNonNullElse(run.tellingRate(), -1.0));
                    default -> Comparator.comparingLong(Run::id);
                };
        return sort.startsWith("-") ? rising.reversed() : rising;
    }

    /** What a click on a column's heading chooses. */
    public RunFilter sortedBy(String column) {
        return new RunFilter(choices, sort.equals(column) ? "-" + column : column, fields, refusal);
    }

    /** As {@code aria-sort} takes it. */
    public @Nullable String directionOf(String column) {
        return sort.equals(column) ? "ascending" : sort.equals("-" + column) ? "descending" : null;
    }

    /** What keeps it across a link. */
    public String query() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        choices.forEach((name, text) -> query.add(name + "=" + URLEncoder.encode(text, UTF_8)));
        return (sort.equals(NONE.sort) ? query : query.add("sort=" + sort)).toString();
    }
}
