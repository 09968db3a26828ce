package dev.benares.cli;

import dev.benares.database.Hold;
import dev.benares.runs.Figures;
import dev.benares.runs.Run;
import dev.benares.store.Store;
import dev.benares.text.Json;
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
        try (Hold unused = store.attempts().hold(run)) {
            if (!confirmed && run.effort().elapsed().compareTo(WORTH_ASKING) > 0) {
                confirm("Deleting " + run.label() + " throws away " + Figures.duration(run.seconds()) + " of work.");
            }
            store.delete(run);
        }
        print(() -> new Json().with("id", run.id()).with("deleted", true), () -> "Deleted " + run.label() + ".\n");
        return ExitCode.DONE;
    }
}
