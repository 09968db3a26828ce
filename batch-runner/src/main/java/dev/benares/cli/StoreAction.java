package dev.benares.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.text.FindingsText;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Run;
import dev.benares.report.json.RunJson;
import dev.benares.report.text.RunTable;

import dev.benares.database.Access;
import dev.benares.database.Database;
import dev.benares.database.Location;
import dev.benares.jobs.Pause;
import dev.benares.jobs.TableShelf;
import dev.benares.jobs.Workplace;
import dev.benares.store.DamagedRunException;
import dev.benares.store.Store;
import java.util.List;
import java.util.function.ToIntFunction;

/** A command that opens the database. */
abstract class StoreAction extends Action {
    final Location location() {
        return root().database();
    }

    /** What the command does with the database. */
    Access access() {
        return Access.WORK;
    }

    /** Opens the database, making it if need be, for the length of the work. */
    final int withStore(ToIntFunction<Store> work) {
        try (Database database = Database.open(location(), access(), terminal()::say);
                Suspension unused = root().environment().signals().guard(database)) {
            return work.applyAsInt(Store.of(database, root().environment().clock()));
        }
    }

    /** Names the runs that a list has left out, and returns the exit code. */
    final int nameDamagedRuns(Store store) {
        List<DamagedRunException> damaged = store.runs().damaged();
        damaged.forEach(run -> terminal().say(String.valueOf(run.getMessage())));
        return damaged.isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }

    /** For work on a run that must be there already: a slip in the path makes no new database. */
    final int withStoreHolding(String run, ToIntFunction<Store> work) {
        if (!location().exists()) {
            throw new BadInputException("There is no run '" + run + "', for there is no database at " + location()
                    + " yet. Check --db, or begin with 'benares solve hanoi --disks 20'.");
        }
        return withStore(work);
    }

    /** For work that a signal pauses. */
    final Workplace workplace(Store store) {
        return workplace(store, root().environment().signals().pause());
    }

    final Workplace workplace(Store store, Pause pause) {
        Environment environment = root().environment();
        return new Workplace(
                store, environment.puzzles(), new TableShelf(root().cacheFolder()), environment.clock(), pause);
    }

    final void printRuns(Store store, List<Run> runs) {
        print(() -> runs.stream().map(run -> json(store, run)).toList(), () -> runs.isEmpty() ? "" : RunTable.of(runs));
    }

    static Json json(Store store, Run run) {
        return FindingsText.addTo(RunJson.of(run), run, store.findings(run));
    }

    /** Goes on only if the user, told of a loss, says so. Without a terminal there is nobody to ask. */
    final void confirm(String loss) {
        if (!terminal().inIsTerminal()) {
            throw new BadInputException(loss + " Add --yes if you mean it.");
        }
        if (!terminal().confirms(loss + " Go on?")) {
            throw new BadInputException("Nothing was changed.");
        }
    }
}
