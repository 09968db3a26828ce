package dev.benares.report.text;

import static java.util.Objects.requireNonNullElse;

import dev.benares.report.runs.Basis;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The summary that {@code solve}, {@code runs} and {@code show} print: measured beside predicted. */
public final class RunTable {
    private RunTable() {}

    public static String of(List<Run> runs) {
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
            Double rate = run.movesPerSecond();
            Double left = run.isCompleted() ? null : run.calendarSecondsLeft();
            table.add(
                    Long.toString(run.id()),
                    requireNonNullElse(plan.name(), ""),
                    plan.puzzle().variant() + (plan.isConjectured() ? " (conjectured)" : ""),
                    Integer.toString(plan.puzzle().size()),
                    plan.whole() ? "" : Figures.count(plan.first()),
                    plan.method(),
                    run.status().toString(),
                    plan.predictedText(),
                    run.measuredText(),
                    run.verdictText(),
                    plan.basis().toString(),
                    Figures.duration(run.seconds()),
                    rate == null ? "" : Figures.rate(rate),
                    left == null ? "" : Figures.duration(left));
        }
        String notes = "";
        if (runs.stream().anyMatch(run -> run.plan().isComposed())) {
            notes += "composed: " + RunFacts.COMPOSED + "\n";
        }
        for (Basis basis : Basis.values()) {
            if (basis.caveat() != null
                    && runs.stream()
                            .anyMatch(run -> run.plan().basis() == basis
                                    || (basis == Basis.CONJECTURE && run.plan().isConjectured()))) {
                notes += basis + ": " + basis.caveat() + "\n";
            }
        }
        if (runs.stream().anyMatch(run -> run.outlook() != null)) {
            notes += "left: for a scheduled run, this allows for the hours in which it does not work.\n";
        }
        return table
                + notes
                + runs.stream()
                        .filter(run -> run.remark() != null)
                        .map(run -> "Run " + run.id() + ": " + run.remark() + "\n")
                        .collect(Collectors.joining());
    }
}
