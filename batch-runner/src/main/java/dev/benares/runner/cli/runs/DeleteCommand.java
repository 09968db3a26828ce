package dev.benares.runner.cli.runs;

import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunReference;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Hold;
import dev.benares.runner.store.Store;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Deletes a run. */
@Command(
        name = "delete",
        description = "Delete a run and give its space back.",
        footer = {"  benares delete 3", "  benares delete legend --yes"})
public final class DeleteCommand extends Action {
    @Mixin
    private RunReference reference = new RunReference();

    private static final Duration WORTH_ASKING = Duration.ofMinutes(1);

    @Option(names = "--yes", order = 1, description = "Do not ask, even where over a minute's work would go.")
    private boolean confirmed;

    @Override
    public Integer call() {
        return reference.with(
                this,
                Access.WORK,
                (session, run) -> delete(session, run.id(), run.label()),
                (session, damaged) -> delete(session, damaged.id(), "the damaged run " + damaged.id()));
    }

    private int delete(Session session, long id, String label) {
        Store store = session.store();
        try (Hold unused = store.attempts().hold(id, label)) {
            Duration work = store.attempts().workingTime(id);
            if (!confirmed && work.compareTo(WORTH_ASKING) > 0) {
                confirm("Deleting " + label + " throws away " + Figures.duration(Figures.seconds(work)) + " of work.");
            }
            store.database().atomically(() -> store.runs().delete(id));
            session.services().kinds().all().forEach(kind -> kind.sweep(store));
            store.database().compactIfMostlyDead(false);
        }
        print(() -> new Json().with("id", id).with("deleted", true), () -> "Deleted " + label + ".\n");
        return ExitCode.DONE;
    }
}
