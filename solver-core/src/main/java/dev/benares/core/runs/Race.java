package dev.benares.core.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rates of runs that did the same work in the same way. */
public record Race(Entrant entrant, int runs, double median, double slowest, double fastest) {
    /** A way of working. Runs are compared only within one. */
    public record Entrant(String method, StoreMode store, boolean replayAll, int threads, String setting) {
        public static Entrant of(Run run) {
            return new Entrant(
                    run.plan().method(),
                    run.plan().store(),
                    run.plan().replayAll(),
                    run.effort().threads(),
                    String.valueOf(run.effort().setting()));
        }

        /** The method, and whatever else bears on its speed apart from threads. */
        public String label() {
            return method + (store == StoreMode.BLOCKS ? "" : ", " + store) + (replayAll ? ", replay-all" : "");
        }
    }

    /** A result for each entrant among runs of one puzzle, fastest first. Runs that have no rate worth telling are left out, and so are those that were timed on another machine than the latest. */
    public static List<Race> among(List<Run> runs) {
        String machine = runs.stream()
                .filter(run -> run.effort().setting() != null)
                .max(Comparator.comparingLong(Run::id))
                .map(Race::machineOf)
                .orElse("");
        Map<Entrant, List<Double>> rates = new LinkedHashMap<>();
        for (Run run : runs) {
            Double rate = run.tellingRate();
            if (rate != null && run.isCompleted() && machineOf(run).equals(machine)) {
                rates.computeIfAbsent(Entrant.of(run), entrant -> new ArrayList<>())
                        .add(rate);
            }
        }
        return rates.entrySet().stream()
                .map(entry -> new Race(
                        entry.getKey(),
                        entry.getValue().size(),
                        medianOf(entry.getValue()),
                        Collections.min(entry.getValue()),
                        Collections.max(entry.getValue())))
                .sorted(Comparator.comparingDouble(Race::median).reversed())
                .toList();
    }

    /** Its setting apart from its threads. */
    public static String machineOf(Run run) {
        return String.valueOf(run.effort().setting()).replaceFirst(", threads: \\d+$", "");
    }

    public static double medianOf(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
