package dev.benares.runner.cli.runs;

import dev.benares.report.runs.Run;
import dev.benares.report.text.RunTable;
import dev.benares.runner.app.Queries;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunReference;
import dev.benares.runner.database.Access;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows one run. */
@Command(
        name = "show",
        description = "Show a run: moves done, rate, checksum, time left.",
        footer = {"  benares show legend", "  benares show latest --tallies"})
public final class ShowCommand extends Action {
    @Mixin
    private RunReference reference = new RunReference();

    @Option(names = "--tallies", order = 1, description = "Also list how often each disk or ring has moved.")
    private boolean tallies;

    @Override
    public Integer call() {
        return reference.with(this, Access.READ, this::act);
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
        return queries.remarked(run).damage() == null ? ExitCode.DONE : ExitCode.FAILED;
    }
}
