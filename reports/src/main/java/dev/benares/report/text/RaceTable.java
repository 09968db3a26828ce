package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Race;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import java.util.List;
import java.util.Set;

/** Ranks the methods that a command raced or repeated, on its last puzzle. */
public final class RaceTable {
    private RaceTable() {}

    /** Empty if there was no race. */
    public static String of(List<Run> runs, int width) {
        if (runs.isEmpty()) {
            return "";
        }
        RunPlan last = runs.get(runs.size() - 1).plan();
        List<Race> results = Race.among(runs.stream()
                .filter(run -> run.plan().puzzle().equals(last.puzzle())
                        && run.plan().first().equals(last.first())
                        && run.plan().length().equals(last.length()))
                .toList());
        if (results.stream().mapToInt(Race::runs).sum() < 2) {
            boolean raced = runs.stream()
                            .filter(run -> run.isCompleted()
                                    && run.plan().puzzle().equals(last.puzzle())
                                    && run.movesPerSecond() != null)
                            .count()
                    > 1;
            return raced ? "These runs are too short to rank. Choose a million moves or more.\n" : "";
        }
        String heading = "method, size " + last.puzzle().size();
        TextTable table = new TextTable(
                List.of(heading, "runs", "median rate", "slowest", "fastest"),
                Set.of("runs", "median rate", "slowest", "fastest"));
        for (Race result : results) {
            boolean repeated = result.runs() > 1;
            table.add(
                    result.entrant().label(),
                    Integer.toString(result.runs()),
                    Figures.rate(result.median()),
                    repeated ? Figures.rate(result.slowest()) : "",
                    repeated ? Figures.rate(result.fastest()) : "");
        }
        return "\n" + table.fit(width, "slowest", "fastest");
    }
}
