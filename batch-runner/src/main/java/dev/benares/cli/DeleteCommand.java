package dev.benares.cli;

import dev.benares.report.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Run;

import dev.benares.database.Hold;
import dev.benares.store.DamagedRunException;
import dev.benares.store.Store;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Deletes a run. */
@Command(
        name = "delete",
        description = "Delete a run and give its space back.",
        footer = {"  benares delete 3", "  benares delete legend --yes"})
final class DeleteCommand extends RunAction {
    private static final Duration WORTH_ASKING = Duration.ofMinutes(1);

    @Option(names = "--yes", order = 1, description = "Do not ask, even where over a minute's work would go.")
    private boolean confirmed;

    @Override
    int act(Store store, Run run) {
        return delete(store, run.id(), run.label());
    }

    @Override
    int act(Store store, DamagedRunException damaged) {
        return delete(store, damaged.id(), "the damaged run " + damaged.id());
    }

    private int delete(Store store, long id, String label) {
        try (Hold unused = store.attempts().hold(id, label)) {
            Duration work = store.attempts().workingTime(id);
            if (!confirmed && work.compareTo(WORTH_ASKING) > 0) {
                confirm("Deleting " + label + " throws away " + Figures.duration(Figures.seconds(work)) + " of work.");
            }
            store.delete(id);
        }
        print(() -> new Json().with("id", id).with("deleted", true), () -> "Deleted " + label + ".\n");
        return ExitCode.DONE;
    }
}
