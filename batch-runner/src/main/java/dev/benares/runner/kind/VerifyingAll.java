package dev.benares.runner.kind;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Workload;
import dev.benares.runner.store.Store;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Verifies the runs of a database that nobody changes, such as a copy. One that does not pass in bulk is verified by itself. */
public final class VerifyingAll {
    private final RunKinds kinds;
    private final Store store;
    private final Map<RunKind, Function<Run, Optional<RunChecks>>> bulk = new HashMap<>();

    public VerifyingAll(RunKinds kinds, Store store) {
        this.kinds = kinds;
        this.store = store;
    }

    /** The first thing that is wrong with each damaged run, by its id. */
    public SortedMap<Long, String> damageIn(List<Run> runs) {
        readIndexesOfAttempts();
        SortedMap<Long, String> damage = new TreeMap<>();
        Set<RunPlan> unbegun = new HashSet<>();
        List<Run> doubtful = store.database()
                .reading(() -> runs.stream()
                        .filter(run -> isDistinct(run, unbegun) && !passesInBulk(run))
                        .toList());
        for (Run run : doubtful) {
            Verifying.run(kinds.of(run), store, run).problems().stream()
                    .findFirst()
                    .ifPresent(problem -> damage.put(run.id(), problem.message()));
        }
        return damage;
    }

    /** Commands find a run's attempts by these two, and runs that pass in bulk use neither. It throws if one is beyond reading. */
    private void readIndexesOfAttempts() {
        for (String columns : List.of("run_id", "run_id, number")) {
            store.sql("SELECT " + columns + " FROM attempt ORDER BY " + columns).query((RowCallbackHandler) row -> {});
        }
    }

    /** Until it is begun, a run without parts is nothing but its plan. */
    private static boolean isDistinct(Run run, Set<RunPlan> unbegun) {
        return run.workStatus() != RunStatus.QUEUED
                || run.plan().workload() instanceof Workload.Parts
                || unbegun.add(run.plan());
    }

    private boolean passesInBulk(Run run) {
        try {
            return bulk.computeIfAbsent(kinds.of(run), kind -> kind.checksInBulk(store))
                    .apply(run)
                    .filter(checks -> Verifying.passes(checks, store, run))
                    .isPresent();
        } catch (MismatchException | IllegalArgumentException e) {
            return false;
        }
    }
}
