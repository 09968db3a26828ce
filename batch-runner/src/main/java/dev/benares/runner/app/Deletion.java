package dev.benares.runner.app;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Deletes runs, some hundred in a transaction, and then gives their space back. */
public final class Deletion {
    private static final int AT_A_TIME = 200;

    private Deletion() {}

    /** Those that a live process holds. */
    public static List<Long> busyAmong(Database database, List<Long> ids) {
        return database.reading(() ->
                ids.stream().filter(id -> database.isHeld(Holdable.RUN, id)).toList());
    }

    /** Returns those that it deleted: all but any that are being worked on. */
    public static List<Long> of(Services services, List<Long> ids) {
        Store store = services.store();
        List<Long> deleted = new ArrayList<>();
        for (int from = 0; from < ids.size(); from += AT_A_TIME) {
            List<Long> batch = new ArrayList<>(ids.subList(from, Math.min(ids.size(), from + AT_A_TIME)));
            // No process can take a run on until this transaction ends.
            store.database().atomically(() -> {
                store.database().takeTurn();
                batch.removeAll(busyAmong(store.database(), batch));
                store.runs().delete(batch);
            });
            deleted.addAll(batch);
        }
        services.kinds().ofOneSolution().forEach(kind -> kind.sweep(store));
        CacheFiles.release(
                services.room(),
                deleted.stream().map(id -> CacheFiles.ownerOf(store, id)).collect(Collectors.toSet()));
        store.database().compactIfMostlyDead(false);
        return deleted;
    }
}
