package dev.benares.runner.app.work;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.runner.batch.Services;
import dev.benares.runner.kind.Task;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the runs that a study wants among those that are stored, by their names and by what they do, and queues those that are not. */
final class KnownRuns {
    private final Services services;
    private final Store store;
    private final StudyWishes wishes;
    private final Map<Object, List<Run>> byIdentity = new HashMap<>();
    private long lastId;

    KnownRuns(Services services, StudyWishes wishes) {
        this.services = services;
        this.store = services.store();
        this.wishes = wishes;
    }

    /** Reads the runs that have been added since the last time, by any process. With {@code forget} it only notes how far they go. */
    void refresh(boolean forget) {
        Runs.Found added = store.runs().between(lastId + 1, Long.MAX_VALUE);
        lastId = added.ids().stream().reduce(lastId, Math::max);
        added.runs().stream()
                .filter(run -> !forget)
                .sorted(Comparator.comparing(run -> !run.isCompleted()))
                .forEach(run -> byIdentity
                        .computeIfAbsent(run.plan().identity(), unused -> new ArrayList<>())
                        .add(run));
    }

    /** Gives a step its run, if that is stored. */
    boolean find(Track.Step step) {
        List<Run> alike = byIdentity.getOrDefault(step.plan.identity(), List.of());
        step.run = step.run == null && step.copy < alike.size() ? alike.get(step.copy) : step.run;
        return step.run != null;
    }

    /** Gives the next step of each track its run, in one transaction, so that no other process queues the same. */
    void queue(List<Track> tracks) {
        store.database().atomically(() -> {
            refresh(false);
            Set<Object> queued = new HashSet<>();
            IdentityHashMap<Task, List<RunPlan>> missing = new IdentityHashMap<>();
            tracks.stream()
                    .filter(track ->
                            !find(track.next()) && queued.add(track.next().plan.identity()))
                    .forEach(track -> missing.computeIfAbsent(requireNonNull(track.task), unused -> new ArrayList<>())
                            .add(track.next().plan));
            missing.forEach(
                    (task, plans) -> task.prepare(store, store.queueing().add(plans, null), services.puzzles()));
        });
        refresh(false);
        tracks.forEach(track -> find(track.next()));
    }

    /** Gives every stored run of the study's series the prediction and the proof that it now asks for, all at once or not at all. */
    void reviseAll(List<Track> tracks) {
        List<Track.Step> found = tracks.stream()
                .flatMap(track -> track.steps.stream())
                .filter(step -> step.run != null)
                .toList();
        Set<Long> wanted =
                found.stream().map(step -> requireNonNull(step.run).id()).collect(Collectors.toSet());
        Map<Long, Run> revised = store.revisions()
                .make(byIdentity.values().stream()
                        .flatMap(List::stream)
                        .flatMap(run -> wishes.of(run, wanted.contains(run.id())).stream())
                        .toList());
        byIdentity.values().forEach(alike -> alike.replaceAll(run -> revised.getOrDefault(run.id(), run)));
        found.forEach(
                step -> step.run = revised.getOrDefault(requireNonNull(step.run).id(), step.run));
    }

    /** The same for one run, which another table or another process may have queued since. */
    void revise(Track.Step step) {
        Run run = requireNonNull(step.run);
        step.run =
                store.revisions().make(wishes.of(run, true).stream().toList()).getOrDefault(run.id(), run);
    }
}
