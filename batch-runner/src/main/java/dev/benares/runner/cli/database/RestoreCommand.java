package dev.benares.runner.cli.database;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.backup.Restoring;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.services.RunsCheck;
import dev.benares.runner.store.Runs;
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
public final class RestoreCommand extends DatabaseAction {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "What 'benares backup' wrote.")
    private @Nullable Path archive;

    @Option(
            names = "--last-good",
            order = 0,
            description =
                    "Instead of a backup: the newest sound copy that Benares kept by itself. The file that it replaces is kept.")
    private boolean lastGood;

    @Option(names = "--yes", order = 1, description = "Replace the database without asking.")
    private boolean confirmed;

    @Override
    public Integer call() {
        if (lastGood == (archive != null)) {
            throw new BadInputException("Give either a backup, as in 'benares restore backup.zip', or --last-good.");
        }
        Location target = root().database();
        Restoring restoring =
                new Restoring(new RunsCheck(root().environment().host().kinds(), clock()), terminal()::say);
        if (archive != null) {
            boolean occupied = target.exists() && !isEmpty();
            if (occupied && !confirmed) {
                confirm("Restoring replaces all that " + target + " holds; another --db would keep it.");
            }
            restoring.from(archive, target, occupied);
        } else if (target instanceof DatabaseFile file) {
            if (!new LastGood(file).copies().isEmpty() && file.exists() && !confirmed && !isEmpty()) {
                confirm("This takes " + file + " back to its last good copy, and keeps the present file beside it.");
            }
            restoring.lastGood(file);
        } else {
            throw new BadInputException("Benares keeps last good copies of a file only, and " + target
                    + " is a server. Give a backup: benares restore FILE.");
        }
        return withSession(Access.READ, session -> {
            Runs.Found found = session.store().runs().everything();
            printRuns(session, found.runs());
            return nameDamaged(found);
        });
    }

    private boolean isEmpty() {
        try {
            return withSession(
                            Access.READ,
                            session -> session.store().runs().ids().size()
                                    + session.schedules().schedules().all().size())
                    == 0;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }
}
