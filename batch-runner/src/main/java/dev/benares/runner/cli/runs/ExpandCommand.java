package dev.benares.runner.cli.runs;

import dev.benares.core.moves.MoveRange;
import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.report.json.Json;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.kind.MoveListing;
import dev.benares.runner.kind.moves.MovesTask;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.RowRoom;
import java.util.List;
import picocli.CommandLine.Command;

/** Turns stored moves into SQL rows. */
@Command(
        name = "expand",
        description = "Write a run's stored moves as rows of the SQL view 'moves'.",
        footer = "  benares expand legend --from 1e9 --count 1000")
public final class ExpandCommand extends DatabaseAction {
    @Override
    public List<Option<?>> options() {
        return List.of(RUN, MovesTask.FROM, MovesTask.COUNT);
    }

    @Override
    public Integer call() {
        return withRun(Access.WORK, this::act);
    }

    private int act(Session session, Run run) {
        MoveListing moves = session.services().kinds().moves(session.store(), run);
        MoveRange range = MovesTask.storedWindow(run, values());
        RowRoom.check(root().database(), range.count(), "Choose a window with --from and --count.");
        moves.expand(range);
        session.store().database().compactIfMostlyDead(false);
        print(
                () -> new Json()
                        .with("id", run.id())
                        .with("first", range.first())
                        .with("count", range.count()),
                () -> "The view 'moves' now holds " + range + " of " + run.label()
                        + ". 'benares db' says how to query it.\n");
        return ExitCode.DONE;
    }
}
