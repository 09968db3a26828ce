package dev.benares.report.text;

import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.Verdict;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;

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
                        "time",
                        "rate",
                        "left"),
                Set.of("run", "size", "from", "predicted", "measured", "time", "rate", "left"));
        for (Run run : runs) {
            RunPlan plan = run.plan();
            Double rate = run.movesPerSecond();
            Double left = run.isCompleted() ? null : run.secondsLeft();
            table.add(
                    Long.toString(run.id()),
                    requireNonNullElse(plan.name(), ""),
                    plan.puzzle().variant() + (plan.isConjectured() ? " (conjectured)" : ""),
                    Integer.toString(plan.puzzle().size()),
                    plan.whole() ? "" : Figures.count(plan.range().first()),
                    plan.method().toString(),
                    run.status().toString(),
                    plan.predictedText(),
                    Figures.count(run.measured()),
                    run.verdict() == Verdict.MISMATCH
                            ? "MISMATCH"
                            : run.verdict().toString(),
                    Figures.duration(run.seconds()),
                    rate == null ? "" : Figures.rate(rate),
                    left == null ? "" : Figures.duration(left));
        }
        String notes = "";
        if (runs.stream().anyMatch(run -> run.plan().isComposed())) {
            notes += "composed: " + RunFacts.COMPOSED + "\n";
        }
        if (runs.stream().anyMatch(run -> run.plan().isConjectured())) {
            notes += "conjectured: " + RunFacts.CONJECTURED + "\n";
        }
        if (runs.stream().anyMatch(run -> run.plan().isLowerBound())) {
            notes += "≥: " + RunFacts.LOWER_BOUND + "\n";
        }
        return table + notes;
    }
}
