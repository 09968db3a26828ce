package dev.benares.runner.app;

import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Extent;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.database.Location;
import dev.benares.runner.store.Revision;
import dev.benares.runner.store.RowRoom;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a request into runs. Making one changes nothing. */
public final class Planner {
    private final Order.Solve request;
    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final List<RunPlan> plans;
    private final Set<Object> works;

    /** A run that is counted cannot change its referee, and so is a twin only if that is the same too. */
    private final Set<Object> identities;

    public Planner(Order.Solve request, Function<PuzzleSpec, Puzzle> puzzles) {
        this.request = request;
        this.puzzles = puzzles;
        this.plans = request.plans();
        this.works = plans.stream().map(RunPlan::scope).collect(Collectors.toSet());
        this.identities = plans.stream().map(RunPlan::identity).collect(Collectors.toSet());
    }

    public boolean continues(Run run) {
        return !request.anew() && works.contains(run.plan().scope());
    }

    public Planner checkRoom(Location database) {
        checkRoom(
                database,
                plans.stream().filter(plan -> plan.store() == StoreMode.ROWS).map(request.task()::lengthOf),
                request.options());
        return this;
    }

    /** Refuses rows that cannot fit the disk, unless the work is limited in time. */
    public static void checkRoom(Location database, Stream<BigInteger> rows, WorkOptions options) {
        if (options.limit() == null) {
            RowRoom.check(database, rows.reduce(ZERO, BigInteger::add));
        }
    }

    /**
     * A run for each plan: an unfinished twin where there is one, unless the request says anew, and else a new run. A sweep
     * that is continued keeps the runs that it had already completed. Call it within a transaction.
     */
    public List<Run> runs(Store store) {
        List<Run> twins = request.anew() ? List.of() : twinsToContinue(store);
        Map<Object, Deque<Run>> byWork = twins.stream()
                .collect(Collectors.groupingBy(twin -> twin.plan().scope(), Collectors.toCollection(ArrayDeque::new)));
        List<Optional<Run>> continued = plans.stream()
                .map(plan -> Optional.ofNullable(byWork.get(plan.scope())).map(Deque::poll))
                .toList();

        Map<Long, Run> revised = store.revisions().make(revisions(store, continued));
        List<RunPlan> wanted = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            if (continued.get(i).isEmpty()) {
                wanted.add(plans.get(i));
            } else if (plans.get(i).replayAll()) {
                continued.get(i).filter(run -> !run.plan().replayAll()).ifPresent(store.revisions()::replayAllFromNow);
            }
        }
        List<Run> queued = store.queueing().add(wanted, twins.isEmpty() ? null : twins.get(0));
        request.task().prepare(store, queued, puzzles);
        Iterator<Run> next = queued.iterator();
        return continued.stream()
                .map(twin ->
                        twin.map(run -> revised.getOrDefault(run.id(), run)).orElseGet(next::next))
                .toList();
    }

    /** Twins get the prediction and the proof that are asked for now. */
    private List<Revision> revisions(Store store, List<Optional<Run>> continued) {
        Map<Long, Revision> revisions = new LinkedHashMap<>();
        laterPredicted(store, continued)
                .forEach(revision -> revisions.put(revision.run().id(), revision));
        for (int i = 0; i < plans.size(); i++) {
            Extent asked = plans.get(i).extent();
            continued
                    .get(i)
                    .ifPresent(run -> revisions.put(run.id(), new Revision(run, asked.formula(), asked.prove())));
        }
        return List.copyOf(revisions.values());
    }

    /** The latest run's prediction counts for its series, so no run that came after a twin may keep another. */
    private List<Revision> laterPredicted(Store store, List<Optional<Run>> continued) {
        IntFunction<@Nullable String> formulas = request.task().formulas();
        if (formulas == null) {
            return List.of();
        }
        Map<SeriesKey, Run> oldestTwins = new HashMap<>();
        continued.stream()
                .flatMap(Optional::stream)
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

    public int size() {
        return plans.size();
    }

    /** The unfinished twins, those of the latest command first, and then the completed runs of that command. */
    private List<Run> twinsToContinue(Store store) {
        List<Run> unfinished = store.runs().unfinished().stream()
                .filter(run -> works.contains(run.plan().scope()))
                .filter(run ->
                        !run.isCompleted() || identities.contains(run.plan().identity()))
                .toList();
        if (unfinished.isEmpty()) {
            return List.of();
        }
        List<Run> series = store.runs().queuedWith(unfinished.get(unfinished.size() - 1));
        Set<Run> twins = new LinkedHashSet<>(
                unfinished.stream().filter(Set.copyOf(series)::contains).toList());
        twins.addAll(unfinished);
        twins.addAll(series.stream()
                .filter(run ->
                        !run.needsWork() && identities.contains(run.plan().identity()))
                .toList());
        return new ArrayList<>(twins);
    }
}
