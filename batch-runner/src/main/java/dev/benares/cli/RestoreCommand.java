package dev.benares.cli;

import dev.benares.database.Backups;
import dev.benares.database.Location;
import dev.benares.moves.BadInputException;
import dev.benares.schedule.Schedules;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Restores a backup. */
@Command(
        name = "restore",
        description = "Make the database from a backup. Asks before it replaces one that holds anything.",
        footer = "  benares restore benares-2027-01-04.zip --db restored")
final class RestoreCommand extends StoreAction {
    @Parameters(paramLabel = "FILE", description = "What 'benares backup' wrote.")
    private Path archive = Path.of("");

    @Option(
            names = {"--yes", "--force"},
            order = 1,
            description = "Replace the database without asking.")
    private boolean confirmed;

    @Override
    public Integer call() {
        Location target = location();
        if (target.exists() && !confirmed && !isEmpty()) {
            confirm("Restoring throws away all that " + target + " holds; another --db would keep it.");
        }
        Backups.restore(archive, target, terminal()::say);
        return withStore(store -> {
            printRuns(store, store.runs().all());
            return ExitCode.DONE;
        });
    }

    private boolean isEmpty() {
        try {
            return withStore(store -> store.runs().all().size()
                            + new Schedules(
                                            store.database(),
                                            root().environment().clock())
                                    .all()
                                    .size())
                    == 0;
        } catch (BadInputException unreadable) {
            return false;
        }
    }
}
