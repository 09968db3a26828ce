package dev.benares.runner.plan;

import dev.benares.core.runs.Extent;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.kind.Task;
import dev.benares.runner.store.Revision;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The unfinished runs that a plain {@code solve} goes on with, and what it changes in them. */
final class Twins {
    private Twins() {}

    /** The unfinished twins, those of the latest command first, and then the completed runs of that command. */
    static List<Run> of(List<RunPlan> plans, Store store) {
        List<RunPlan> meeting =
                plans.stream().flatMap(plan -> plan.metBy().stream()).toList();
        Set<RunPlan.Scope> scopes = meeting.stream().map(RunPlan::scope).collect(Collectors.toSet());
        // A run that is counted cannot change its referee, and so is a twin only if that is the same too.
        Set<RunPlan.Identity> identities =
                meeting.stream().map(RunPlan::identity).collect(Collectors.toSet());
        List<Run> unfinished = store.runs().unfinished().stream()
                .filter(run -> scopes.contains(run.plan().scope()))
                .filter(run ->
                        !run.isCompleted() || identities.contains(run.plan().identity()))
                .toList();
        if (unfinished.isEmpty()) {
            return List.of();
        }
        List<Run> sweep = store.runs().queuedWith(unfinished.get(unfinished.size() - 1));
        Set<Run> twins = new LinkedHashSet<>(
                unfinished.stream().filter(Set.copyOf(sweep)::contains).toList());
        twins.addAll(unfinished);
        twins.addAll(sweep.stream()
                .filter(run ->
                        !run.needsWork() && identities.contains(run.plan().identity()))
                .toList());
        return new ArrayList<>(twins);
    }

    /** Gives twins the prediction, the proof and the referee that are asked for now. */
    static void revise(List<WantedRun> wanted, Task task, Store store) {
        Map<Long, Revision> revisions = new LinkedHashMap<>();
        laterPredicted(wanted, task, store)
                .forEach(revision -> revisions.put(revision.run().id(), revision));
        for (WantedRun one : wanted) {
            Extent asked = one.plan.extent();
            Optional.ofNullable(one.run)
                    .ifPresent(run -> revisions.put(run.id(), new Revision(run, asked.formula(), asked.prove())));
        }
        Map<Long, Run> revised = store.revisions().make(List.copyOf(revisions.values()));
        for (WantedRun one : wanted) {
            Run run = one.run;
            if (run != null) {
                one.run = revised.getOrDefault(run.id(), run);
                if (one.plan.replayAll() && !run.plan().replayAll()) {
                    store.revisions().replayAllFromNow(run);
                }
            }
        }
    }

    /** The latest run's prediction counts for its series, so no run that came after a twin may keep another. */
    private static List<Revision> laterPredicted(List<WantedRun> wanted, Task task, Store store) {
        IntFunction<@Nullable String> formulas = task.formulas();
        if (formulas == null) {
            return List.of();
        }
        Map<SeriesKey, Run> oldestTwins = new HashMap<>();
        wanted.stream()
                .flatMap(one -> Stream.ofNullable(one.run))
                .sorted(Comparator.comparingLong(Run::id))
                .forEach(twin -> oldestTwins.putIfAbsent(SeriesKey.of(twin.plan()), twin));
        List<Revision> revisions = new ArrayList<>();
        for (Run twin : oldestTwins.values()) {
            for (Run run : store.runs().seriesOf(twin).map(Series::runs).orElse(List.of())) {
                Extent asked = run.plan().extent();
                if (run.id() > twin.id() && asked.formula() != null) {
                    revisions.add(new Revision(run, formulas.apply(Series.sizeOf(run)), asked.prove()));
                }
            }
        }
        return revisions;
    }
}
