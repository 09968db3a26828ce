package dev.benares.report.text;

import static java.util.Objects.requireNonNullElse;

import dev.benares.report.runs.Basis;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The summary that {@code solve}, {@code runs} and {@code show} print: measured beside predicted. */
public final class RunTable {
    private RunTable() {}

    public static String of(List<Run> runs, int width) {
        List<String> notes = notes(runs);
        if (runs.stream().anyMatch(run -> run.outlook() != null)) {
            notes.add("left: this allows for the hours between a schedule's firings.");
        }
        return table(runs, true).fit(width, "rate", "time", "left") + Wrapping.of(String.join("\n", notes), width);
    }

    public static String of(List<Run> runs, Markup markup) {
        return runs.isEmpty() ? "" : markup.of(table(runs, false), notes(runs));
    }

    /** A page has no room for the figures of {@code work} under way, and no use for them. */
    private static TextTable table(List<Run> runs, boolean work) {
        TextTable table = new TextTable(
                List.of(
                        "run",
                        "name",
                        "puzzle",
                        "size",
                        "from",
                        "method",
                        "status",
                        "predicted",
                        "measured",
                        "verdict",
                        "basis",
                        "time",
                        "rate",
                        "left"),
                Set.of("run", "size", "from", "predicted", "measured", "time", "rate", "left"));
        for (Run run : runs) {
            RunPlan plan = run.plan();
            Double rate = work ? run.tellingRate() : null;
            Double left = run.isCompleted() || !work ? null : run.calendarSecondsLeft();
            table.add(
                    Long.toString(run.id()),
                    requireNonNullElse(plan.name(), ""),
                    plan.puzzle().variant() + (plan.isConjectured() ? " (conjectured)" : ""),
                    Integer.toString(plan.puzzle().size()),
                    plan.whole() ? "" : Figures.count(plan.first()),
                    plan.method(),
                    work ? run.status().toString() : "",
                    run.predictedText(),
                    run.measuredText(),
                    run.verdict().text(),
                    plan.basis().toString(),
                    Figures.duration(run.seconds()),
                    rate == null ? "" : Figures.rate(rate),
                    left == null ? "" : Figures.duration(left));
        }
        return table;
    }

    private static List<String> notes(List<Run> runs) {
        List<String> notes = new ArrayList<>();
        if (runs.stream().anyMatch(run -> run.plan().isComposed())) {
            notes.add("composed: " + RunFacts.COMPOSED);
        }
        for (Basis basis : Basis.values()) {
            if (basis.caveat() != null
                    && runs.stream()
                            .anyMatch(run -> run.plan().basis() == basis
                                    || (basis == Basis.CONJECTURE && run.plan().isConjectured()))) {
                notes.add(basis + ": " + basis.caveat());
            }
        }
        runs.stream()
                .filter(run -> run.remark() != null)
                .forEach(run -> notes.add("Run " + run.id() + ": " + run.remark()));
        return notes;
    }
}
