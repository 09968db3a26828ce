package dev.benares.runner.plan;

import dev.benares.core.runs.Run;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The runs that one thread, or one worker, is to do next. It belongs to the thread that has taken it. */
public final class Assignment {
    final Map<WantedSeries, List<WantedRun>> wanted = new LinkedHashMap<>();

    /** The runs that this process holds for it. */
    Set<Long> held = Set.of();

    private final Choice choice;
    private final HeldRuns holder;
    private final Map<Long, RunOutcome> outcomes = new HashMap<>();

    Assignment(Choice choice, HeldRuns holder) {
        this.choice = choice;
        this.holder = holder;
    }

    public Choice choice() {
        return choice;
    }

    /** By run. Whoever works on it fills this in, and a run that is left out is unfinished. */
    public Map<Long, RunOutcome> outcomes() {
        return outcomes;
    }

    /** Lets go of its runs, so that a worker can hold them. */
    public void release() {
        held.forEach(holder::release);
        held = Set.of();
    }

    /** As they were last read. */
    public List<Run> runs() {
        return stored().stream().flatMap(one -> Stream.ofNullable(one.run)).toList();
    }

    List<WantedRun> stored() {
        return wanted.values().stream()
                .flatMap(List::stream)
                .filter(one -> one.run != null)
                .toList();
    }
}
