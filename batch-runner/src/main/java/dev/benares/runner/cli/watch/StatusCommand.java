package dev.benares.runner.cli.watch;

import dev.benares.core.status.Status;
import dev.benares.report.json.StatusJson;
import dev.benares.report.text.StatusText;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.watch.Health;
import org.springframework.dao.DataAccessException;
import picocli.CommandLine.Command;

/** Says whether all is well. */
@Command(
        name = "status",
        description =
                "Show what needs attention, what is running and what is next. Exits 1 if anything needs attention.",
        footer = {"  benares status", "  benares status --json"})
public final class StatusCommand extends DatabaseAction {
    @Override
    public Integer call() {
        try {
            if (!root().database().exists()) {
                terminal()
                        .say("There is no database at " + root().database() + " yet. Check --db, if you expected one.");
            }
            return withSession(Access.READ, session -> tell(session.health().look()));
        } catch (RuntimeException e) {
            // Named in the catch, they would be loaded by every command, and Spring with them.
            if (!(e instanceof DatabaseException || e instanceof BusyException || e instanceof DataAccessException)) {
                throw e;
            }
            return tell(Status.of(Health.problemOf(e, clock().instant()), clock().instant()));
        }
    }

    private int tell(Status status) {
        print(() -> StatusJson.of(status), () -> Wrapping.of(StatusText.of(status), columns()));
        return status.isOk() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
