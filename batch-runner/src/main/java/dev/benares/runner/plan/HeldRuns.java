package dev.benares.runner.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Run;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.Task;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Queues and holds the runs of a plan. A study holds each for its assignment alone, so that another process can share it. Any thread may use it. */
final class HeldRuns implements AutoCloseable {
    private final Store store;
    private final StoredRuns stored;
    private final Optional<StudyWishes> study;
    private final Map<Long, Hold> holds = new ConcurrentHashMap<>();
    private final List<RunBusyException> skipped = new ArrayList<>();

    HeldRuns(Store store, StoredRuns stored, Optional<StudyWishes> study) {
        this.store = store;
        this.stored = stored;
        this.study = study;
    }

    boolean isStudy() {
        return study.isPresent();
    }

    /** Gives every stored run of a study's series the prediction and the proof that it now asks for. */
    void reviseAll(List<WantedRun> wanted) {
        study.orElseThrow().revise(stored.all(), wanted, store);
    }

    /** Throws {@link RunBusyException} if another process has one of them. */
    void holdAll(List<WantedRun> wanted) {
        holdFree(wanted);
        if (!skipped.isEmpty()) {
            close();
            throw skipped.get(0);
        }
    }

    /** Leaves out those that another process has, and throws {@link RunBusyException} if there is then nothing to do. */
    void holdFree(List<WantedRun> wanted) {
        holds.putAll(store.attempts()
                .holdFree(runsOf(wanted).filter(Run::needsWork).map(Run::id).toList()));
        for (WantedRun one : wanted) {
            Run run = requireNonNull(one.run);
            if (run.needsWork() && !holds.containsKey(run.id())) {
                skipped.add(new RunBusyException(run.id(), run.label()));
                one.forget();
            }
        }
        if (holds.isEmpty() && !skipped.isEmpty()) {
            throw skipped.get(0);
        }
    }

    List<RunBusyException> skipped() {
        return skipped;
    }

    /** Queues an assignment's runs if need be, and reads them as they are now. Returns those that it holds. Call it within a transaction. */
    Set<Long> take(Map<WantedSeries, List<WantedRun>> assignment) {
        List<WantedRun> wanted =
                assignment.values().stream().flatMap(List::stream).toList();
        if (study.isPresent()) {
            stored.refresh();
            IdentityHashMap<Task, List<WantedRun>> byTask = new IdentityHashMap<>();
            assignment.forEach(
                    (series, runs) -> byTask.computeIfAbsent(series.table.task(), unused -> new ArrayList<>())
                            .addAll(runs));
            assignment.keySet().stream()
                    .map(series -> series.table.task())
                    .forEach(task -> stored.queue(task, requireNonNullElse(byTask.remove(task), List.of()), null));
        }
        Set<Long> ids = runsOf(wanted).map(Run::id).collect(Collectors.toCollection(LinkedHashSet::new));
        // Within a study, a run that is held already is in another thread's assignment.
        Set<Long> mine = ids.stream()
                .filter(id -> study.isEmpty() && holds.containsKey(id))
                .collect(Collectors.toCollection(HashSet::new));
        ids.removeAll(mine);
        Map<Long, Hold> fresh = ids.isEmpty() ? Map.of() : store.attempts().holdFree(List.copyOf(ids));
        holds.putAll(fresh);
        mine.addAll(fresh.keySet());
        read(wanted);
        // Another table, or another process, may have queued them with another prediction.
        study.ifPresent(wishes -> wishes.revise(runsOf(wanted), wanted, store));
        return mine;
    }

    /** Throws {@link DamagedRunException} at a row that cannot be read. */
    void read(List<WantedRun> wanted) {
        Map<Long, Run> now = store
                .runs()
                .withIds(runsOf(wanted).map(Run::id).distinct().toList())
                .stream()
                .collect(Collectors.toMap(Run::id, run -> run));
        for (WantedRun one : wanted) {
            long id = requireNonNull(one.run).id();
            Optional.ofNullable(now.get(id))
                    .or(() -> store.runs().find(id))
                    .ifPresentOrElse(run -> one.run = run, one::forget);
        }
    }

    void release(long run) {
        Optional.ofNullable(holds.remove(run)).ifPresent(Hold::close);
    }

    private static Stream<Run> runsOf(List<WantedRun> wanted) {
        return wanted.stream().flatMap(one -> Stream.ofNullable(one.run));
    }

    @Override
    public void close() {
        holds.keySet().forEach(this::release);
    }
}
