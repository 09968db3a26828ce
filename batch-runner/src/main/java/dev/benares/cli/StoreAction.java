package dev.benares.cli;

import dev.benares.database.Database;
import dev.benares.database.DatabaseFile;
import dev.benares.moves.BadInputException;
import dev.benares.store.Store;
import java.util.function.ToIntFunction;

/** A command that opens the database. */
abstract class StoreAction extends Action {
    final DatabaseFile databaseFile() {
        return DatabaseFile.at(root().databaseLocation());
    }

    /** Opens the database, making it if need be, for the length of the work. */
    final int withStore(ToIntFunction<Store> work) {
        try (Database database = Database.open(databaseFile(), terminal()::say)) {
            return work.applyAsInt(Store.of(database, root().environment().clock()));
        }
    }

    /** For work on a run that must be there already: a slip in the path makes no new database. */
    final int withStoreHolding(String run, ToIntFunction<Store> work) {
        if (!databaseFile().exists()) {
            throw new BadInputException("There is no run '" + run + "', for there is no database at " + databaseFile()
                    + " yet. Check --db, or begin with 'benares solve hanoi --disks 20'.");
        }
        return withStore(work);
    }
}
