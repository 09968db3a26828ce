package dev.benares.runner.cli.runs;

import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.report.text.RunTable;
import dev.benares.runner.app.Queries;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.session.Session;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Shows one run. */
@Command(
        name = "show",
        description = "Show a run: moves done, rate, checksum, time left.",
        footer = {"  benares show legend", "  benares show latest --tallies"})
public final class ShowCommand extends DatabaseAction {

    @CommandLine.Option(
            names = "--tallies",
            order = 1,
            description = "Also list how often each disk or ring has moved.")
    private boolean tallies;

    @Override
    public List<Option<?>> options() {
        return List.of(RUN);
    }

    @Override
    public Integer call() {
        return withRun(Access.READ, this::act);
    }

    private int act(Session session, Run run) {
        Queries queries = session.queries();
        print(
                () -> queries.look(run.id(), (now, view) -> view.fullJson()).orElseThrow(),
                () -> queries.look(
                                run.id(),
                                (now, view) -> RunTable.of(List.of(now), columns()) + "\n" + view.details(columns())
                                        + (tallies ? view.tallies(columns()) : ""))
                        .orElseThrow());
        return run.damage() == null && session.services().suspects().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
