package dev.benares.runner.cli.input;

import dev.benares.report.runs.Run;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import java.util.List;
import java.util.function.ToIntBiFunction;
import picocli.CommandLine.Parameters;

/** The one run that a command is about. */
public final class RunReference {
    @Parameters(index = "0", paramLabel = "RUN", description = "A run's id, its name, or latest.")
    private String reference = "";

    public int with(Action command, Access access, ToIntBiFunction<Session, Run> work) {
        return Session.holding(
                reference,
                command,
                access,
                List.of(),
                session -> work.applyAsInt(session, session.store().runs().selectOne(reference)));
    }
}
