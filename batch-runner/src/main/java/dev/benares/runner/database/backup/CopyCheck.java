package dev.benares.runner.database.backup;

import dev.benares.runner.database.Database;
import java.util.SortedMap;

/** Checks a copy of a database before anything relies on it. */
@FunctionalInterface
public interface CopyCheck {
    /**
     * What is wrong with each damaged run, by its id.
     *
     * @throws dev.benares.runner.database.DatabaseException if the copy as a whole is beyond reading
     */
    SortedMap<Long, String> damageIn(Database copy);
}
