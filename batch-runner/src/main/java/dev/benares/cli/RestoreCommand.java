package dev.benares.cli;

import dev.benares.core.moves.BadInputException;

import dev.benares.database.Access;
import dev.benares.database.DatabaseFile;
import dev.benares.database.LastGood;
import dev.benares.database.Location;
import dev.benares.database.Restoring;
import dev.benares.schedule.Schedules;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Restores a backup. */
@Command(
        name = "restore",
        description = "Make the database from a backup. Asks before it replaces one that holds anything.",
        footer = {"  benares restore benares-2027-01-04.zip --db restored", "  benares restore --last-good"})
final class RestoreCommand extends StoreAction {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "What 'benares backup' wrote.")
    private @Nullable Path archive;

    @Option(
            names = "--last-good",
            order = 0,
            description =
                    "Instead of a backup: the newest sound copy that Benares kept by itself. The file that it replaces is kept.")
    private boolean lastGood;

    @Option(
            names = {"--yes", "--force"},
            order = 1,
            description = "Replace the database without asking.")
    private boolean confirmed;

    @Override
    public Integer call() {
        if (lastGood == (archive != null)) {
            throw new BadInputException("Give either a backup, as in 'benares restore backup.zip', or --last-good.");
        }
        Location target = location();
        if (archive != null) {
            if (target.exists() && !confirmed && !isEmpty()) {
                confirm("Restoring throws away all that " + target + " holds; another --db would keep it.");
            }
            Restoring.from(archive, target, terminal()::say);
        } else if (target instanceof DatabaseFile file) {
            if (!new LastGood(file).copies().isEmpty() && file.exists() && !confirmed && !isEmpty()) {
                confirm("This takes " + file + " back to its last good copy, and keeps the present file beside it.");
            }
            Restoring.lastGood(file, terminal()::say);
        } else {
            throw new BadInputException("Benares keeps last good copies of a file only, and " + target
                    + " is a server. Give a backup: benares restore FILE.");
        }
        return withStore(store -> {
            printRuns(store, store.runs().all());
            return ExitCode.DONE;
        });
    }

    private boolean isEmpty() {
        try {
            return withStore(store -> store.runs().all().size()
                            + store.runs().damaged().size()
                            + new Schedules(
                                            store.database(),
                                            root().environment().clock())
                                    .all()
                                    .size())
                    == 0;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    /** What is about to be replaced is only looked at. */
    @Override
    Access access() {
        return Access.READ;
    }
}
