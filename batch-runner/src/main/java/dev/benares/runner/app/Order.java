package dev.benares.runner.app;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.backup.Backups;
import dev.benares.runner.database.backup.DatedBackups;
import dev.benares.runner.store.Store;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a schedule can be told to do, as plain data. */
public sealed interface Order permits Request, Order.Resume, Order.Verify, Order.Backup {
    /** To go on with some runs; with none named, with every unfinished one if {@code all}, and else with the latest. */
    record Resume(@Nullable String reference, boolean all, WorkOptions options) implements Order {
        public List<Run> runs(Store store) {
            if (reference != null) {
                return store.runs().select(reference).sound();
            }
            List<Run> unfinished = store.runs().unfinished();
            return all || unfinished.isEmpty() ? unfinished : List.of(unfinished.get(unfinished.size() - 1));
        }

        public void checkRoom(Location database, List<Run> runs) {
            Planner.checkRoom(
                    database,
                    runs.stream()
                            .filter(run -> run.plan().store() == StoreMode.ROWS)
                            .map(run ->
                                    run.plan().length().subtract(run.effort().moves())),
                    options);
        }
    }

    /** To check some runs again. */
    record Verify(Selection selection, boolean repair) implements Order {}

    /** To write a dated backup, and remove the oldest beyond so many. */
    record Backup(Path folder, int keep) implements Order {
        public Backup {
            if (keep < 1) {
                throw new BadInputException("Cannot keep " + keep + " backups. Choose 1 or more.");
            }
        }

        public Backups.Written write(Services services) {
            return DatedBackups.write(
                    services.database(),
                    folder.toAbsolutePath(),
                    keep,
                    services.clock().instant(),
                    services.copyCheck());
        }

        public static String orphanText(Path orphan) {
            return orphan + " is a backup of an earlier database in the same place, which seems to be lost.";
        }

        public static String orphanRemedy(Path orphan) {
            return "Bring it back with 'benares restore " + orphan + "', or move its backups out of the folder.";
        }
    }
}
