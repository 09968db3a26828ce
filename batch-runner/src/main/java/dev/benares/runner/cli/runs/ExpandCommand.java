package dev.benares.runner.cli.runs;

import dev.benares.core.moves.MoveRange;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Run;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunReference;
import dev.benares.runner.cli.input.WindowOptions;
import dev.benares.runner.database.Access;
import dev.benares.runner.kind.MoveListing;
import dev.benares.runner.store.RowRoom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Turns stored moves into SQL rows. */
@Command(
        name = "expand",
        description = "Write a run's stored moves as rows of the SQL view 'moves'.",
        footer = "  benares expand legend --from 1e9 --count 1000")
public final class ExpandCommand extends Action {
    @Mixin
    private RunReference reference = new RunReference();

    @Mixin
    private WindowOptions window = new WindowOptions();

    @Override
    public Integer call() {
        return reference.with(this, Access.WORK, this::act);
    }

    private int act(Session session, Run run) {
        MoveListing moves = session.services().kindOf(run).moves(session.store(), run);
        MoveRange range = window.of(run);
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
