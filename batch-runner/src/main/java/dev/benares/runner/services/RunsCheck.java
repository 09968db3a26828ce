package dev.benares.runner.services;

import dev.benares.core.runs.Mishaps;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.backup.CopyCheck;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.kind.VerifyingAll;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.springframework.dao.DataAccessException;

/** Verifies every run of a copy. In a copy that can be written, the damage that it finds is recorded. */
public record RunsCheck(RunKinds kinds, Clock clock) implements CopyCheck {
    @Override
    public SortedMap<Long, String> damageIn(Database copy) {
        try {
            Store store = Store.of(copy, kinds, clock, null);
            copy.readSmallTables();
            Runs.Found found = store.runs().everythingUntimed();
            SortedMap<Long, String> damage = new VerifyingAll(kinds, store).damageIn(found.runs());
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
                .map(run -> "Run " + run.getKey() + " " + Mishaps.damage(run.getKey(), run.getValue()))
                .toList();
    }
}
