package dev.benares.core.runs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How long some puzzles took at each size, by each way of working. Times belong to the method, and are pooled only within one setting. */
public final class Times {
    private final List<Row> rows = new ArrayList<>();
    private final Map<Way, String> labels = new LinkedHashMap<>();

    /**
     * All that bears on a run's time, apart from its puzzle.
     *
     * @param work its method, and what else it was asked to do
     * @param machine the processor, Java and version of Benares
     */
    public record Way(String work, int threads, String machine) {
        static Way of(Run run) {
            String more = run.plan().extent().prove() ? ", with proof" : run.hasSearch() ? ", with search" : "";
            return new Way(Race.Entrant.of(run).label() + more, run.effort().threads(), Race.machineOf(run));
        }
    }

    /**
     * One size of one puzzle.
     *
     * @param timed those of its runs that were done in one setting throughout
     */
    public record Row(PuzzleSeries puzzle, int size, List<Run> runs, Map<Way, List<Run>> timed) {
        /** Null where no run was done in that way. */
        public @Nullable Double medianSeconds(Way way) {
            List<Run> repeats = timed.get(way);
            return repeats == null
                    ? null
                    : Race.medianOf(repeats.stream().map(Run::seconds).toList());
        }
    }

    public Times(List<PuzzleSeries> puzzles) {
        for (PuzzleSeries puzzle : puzzles) {
            puzzle.finished()
                    .forEach((size, runs) -> rows.add(new Row(
                            puzzle,
                            size,
                            runs,
                            runs.stream()
                                    .filter(run -> run.effort().setting() != null)
                                    .collect(
                                            Collectors.groupingBy(Way::of, LinkedHashMap::new, Collectors.toList())))));
        }
        List<Way> ways = rows.stream()
                .flatMap(row -> row.timed().keySet().stream())
                .distinct()
                .toList();
        List<String> machines = machinesOf(ways);
        boolean threadsDiffer = ways.stream().map(Way::threads).distinct().count() > 1;
        for (Way way : ways) {
            labels.put(
                    way,
                    way.work()
                            + (threadsDiffer ? ", " + Figures.count(way.threads(), "thread") : "")
                            + (machines.size() > 1 ? ", setting " + (machines.indexOf(way.machine()) + 1) : ""));
        }
    }

    private static List<String> machinesOf(Collection<Way> ways) {
        return ways.stream().map(Way::machine).distinct().toList();
    }

    public List<Row> rows() {
        return rows;
    }

    public List<Way> ways() {
        return List.copyOf(labels.keySet());
    }

    /** As much as tells it from the others. */
    public String labelOf(Way way) {
        return requireNonNull(labels.get(way));
    }

    /** By size. */
    public List<Run> runsOf(Way way) {
        return rows.stream()
                .flatMap(row -> row.timed().getOrDefault(way, List.of()).stream())
                .toList();
    }

    public boolean hasRepeats() {
        return rows.stream().flatMap(row -> row.timed().values().stream()).anyMatch(runs -> runs.size() > 1);
    }

    /** What the times are, and where they were taken. */
    public List<String> notes() {
        List<String> machines = machinesOf(ways());
        List<Integer> threads = ways().stream().map(Way::threads).distinct().toList();
        List<String> notes = new ArrayList<>();
        if (!machines.isEmpty()) {
            notes.add((hasRepeats() ? "Median working time" : "Working time")
                    + (threads.size() == 1 ? " on " + Figures.count(threads.get(0), "thread") : "")
                    + (machines.size() == 1 ? ": " + machines.get(0) : "") + ".");
        }
        for (int i = 0; machines.size() > 1 && i < machines.size(); i++) {
            notes.add("Setting " + (i + 1) + ": " + machines.get(i) + ".");
        }
        if (rows.stream()
                .flatMap(row -> row.runs().stream())
                .anyMatch(
                        run -> run.effort().setting() == null && run.measured().signum() > 0)) {
            notes.add("A run that went on with other threads, or in another setting, has no time here.");
        }
        return notes;
    }
}
