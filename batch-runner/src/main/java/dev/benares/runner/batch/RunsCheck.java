package dev.benares.runner.batch;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Workload;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.backup.CopyCheck;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.dao.DataAccessException;

/** Verifies every run of a copy. In a copy that can be written, the damage that it finds is recorded. */
public record RunsCheck(RunKinds kinds, Clock clock) implements CopyCheck {
    @Override
    public SortedMap<Long, String> damageIn(Database copy) {
        try {
            Store store = Store.of(copy, kinds, clock, null);
            copy.readSmallTables();
            Runs.Found found = store.runs().everything();
            SortedMap<Long, String> damage = new TreeMap<>();
            Set<RunPlan> unbegun = new HashSet<>();
            for (Run run : found.runs()) {
                // Until it is begun, a run without parts is nothing but its plan.
                if (run.workStatus() != RunStatus.QUEUED
                        || run.plan().workload() instanceof Workload.Parts
                        || unbegun.add(run.plan())) {
                    Verifying.run(kinds.of(run), store, run).problems().stream()
                            .findFirst()
                            .ifPresent(problem -> damage.put(run.id(), problem.message()));
                }
            }
            if (copy.isWritable()) {
                damage.forEach(store.lifecycle()::setDamage);
            }
            found.damaged().forEach(run -> damage.put(run.id(), run.damage()));
            return damage;
        } catch (DataAccessException e) {
            throw new DatabaseException(
                    "The file is damaged (" + FileErrors.rootReason(e) + "). Use 'benares restore --last-good'.", e);
        }
    }

    /** A line for each damaged run of a copy. */
    public static List<String> describe(Map<Long, String> damage) {
        return damage.entrySet().stream()
                .map(run -> "Run " + run.getKey() + " is damaged: " + run.getValue() + " Mend it with 'benares verify "
                        + run.getKey() + " --repair'.")
                .toList();
    }
}
