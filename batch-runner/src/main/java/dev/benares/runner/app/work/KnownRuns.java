package dev.benares.runner.app.work;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.Services;
import dev.benares.runner.kind.RunKind;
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
import java.util.Objects;
import java.util.Set;

/** Finds the runs that a study wants among those that are stored, by their names and by what they do, and queues those that are not. */
final class KnownRuns {
    private final Services services;
    private final Store store;
    private final Map<Object, List<Run>> byIdentity = new HashMap<>();
    private long lastId;

    /** The runs that differed from their user's prediction before this command, and still have that prediction. */
    final Set<Long> oldFindings = new HashSet<>();

    KnownRuns(Services services) {
        this.services = services;
        this.store = services.store();
    }

    /** Reads the runs that have been added since the last time, by any process. With {@code forget} it only notes how far they go. */
    void refresh(boolean forget) {
        Runs.Found added = store.runs().between(lastId + 1, Long.MAX_VALUE);
        lastId = added.ids().stream().reduce(lastId, Math::max);
        added.runs().stream()
                .filter(run -> !forget)
                .sorted(Comparator.comparing(run -> !run.isCompleted()))
                .forEach(run -> {
                    byIdentity
                            .computeIfAbsent(run.plan().identity(), unused -> new ArrayList<>())
                            .add(run);
                    if (run.isFinding()) {
                        oldFindings.add(run.id());
                    }
                });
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

    /** Gives a step's run the prediction that its plan has now. A finished run is judged again, and not repeated. */
    void revise(Track.Step step) {
        Run stale = step.run;
        if (stale == null
                || Objects.equals(
                        stale.plan().extent().formula(), step.plan.extent().formula())) {
            return;
        }
        long id = stale.id();
        step.run = store.database().inRun(id, () -> {
            Run run = store.runs().get(id);
            if (Objects.equals(run.plan().extent().formula(), step.plan.extent().formula())) {
                return run;
            }
            store.runs().setFormula(id, step.plan.extent().formula());
            RunKind kind = services.kindOf(run);
            // A completed run would be held to the prediction that it ended with.
            Run open = store.runs().get(id).withStatus(RunStatus.RUNNING);
            store.runs().setPrediction(id, kind.predict(store, open));
            if (run.isCompleted()) {
                store.lifecycle().judgeAgain(id, kind.judge(store, open));
            }
            return store.runs().get(id);
        });
        oldFindings.remove(id);
    }
}
