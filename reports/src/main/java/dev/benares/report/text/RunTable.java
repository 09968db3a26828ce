package dev.benares.report.text;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Run;
import dev.benares.report.json.RunField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The summary that {@code solve}, {@code runs} and {@code show} print: measured beside predicted. */
public final class RunTable {
    /** The JSON has them all. */
    private static final int MOST_REMARKS = 20;

    private RunTable() {}

    public static String of(List<Run> runs, int width) {
        List<String> notes = notes(runs);
        if (runs.stream().anyMatch(run -> run.outlook() != null)) {
            notes.add("left: this allows for the hours between a schedule's firings.");
        }
        return rows(runs, width) + Wrapping.of(String.join("\n", notes), width);
    }

    /** Without the notes. */
    public static String rows(List<Run> runs, int width) {
        return runs.isEmpty() ? "" : table(runs, true).fit(width, "rate", "time", "left");
    }

    public static String of(List<Run> runs, Markup markup) {
        return runs.isEmpty() ? "" : markup.of(table(runs, false), notes(runs));
    }

    /** A document has no room for the figures of {@code work} under way, and no use for them. */
    private static TextTable table(List<Run> runs, boolean work) {
        List<RunField> fields = Stream.of(
                        RunField.ID,
                        RunField.NAME,
                        RunField.PUZZLE,
                        RunField.SIZE,
                        RunField.FROM,
                        RunField.METHOD,
                        RunField.STATUS,
                        RunField.PREDICTED,
                        RunField.MEASURED,
                        RunField.VERDICT,
                        RunField.BASIS,
                        RunField.TIME,
                        RunField.RATE,
                        RunField.LEFT)
                .filter(field -> work
                        || !List.of(RunField.STATUS, RunField.RATE, RunField.LEFT)
                                .contains(field))
                .toList();
        TextTable table = new TextTable(
                fields.stream().map(RunField::heading).toList(),
                Set.of("run", "size", "from", "predicted", "measured", "time", "rate", "left"));
        runs.forEach(
                run -> table.add(fields.stream().map(field -> field.text(run)).toArray(String[]::new)));
        return table;
    }

    /** What a reader of these runs must know, each thing once. */
    public static List<String> notes(List<Run> runs) {
        List<String> notes = caveats(runs);
        notes.addAll(remarks(runs));
        return notes;
    }

    /** What their methods and bases leave open. */
    public static List<String> caveats(List<Run> runs) {
        List<String> notes = new ArrayList<>();
        if (runs.stream()
                .anyMatch(run -> run.plan().isComposed() && run.measured().signum() > 0)) {
            notes.add("composed: " + RunFacts.COMPOSED);
        }
        for (Basis basis : Basis.values()) {
            if (basis.caveat() != null
                    && runs.stream()
                            .filter(run -> !run.plan().isSearching())
                            .anyMatch(run -> run.basis() == basis
                                    || (basis == Basis.CONJECTURE
                                            && (run.isConjectured() || run.standing() == basis)))) {
                notes.add(basis + ": " + basis.caveat());
            }
        }
        return notes;
    }

    /** Runs of which the same is to be said share a line. */
    static List<String> remarks(List<Run> runs) {
        return runs.stream()
                .filter(run -> run.remark() != null)
                .limit(MOST_REMARKS)
                .collect(Collectors.groupingBy(
                        run -> String.valueOf(run.remark()),
                        LinkedHashMap::new,
                        Collectors.mapping(run -> Long.toString(run.id()), Collectors.toList())))
                .entrySet()
                .stream()
                .map(alike -> (alike.getValue().size() > 1 ? "Each of the runs " : "Run ")
                        + String.join(", ", alike.getValue()) + ": " + alike.getKey())
                .toList();
    }
}
