package dev.benares.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.json.Json;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;

import dev.benares.store.MoveRows;
import dev.benares.store.Store;
import dev.benares.store.StoredMoves;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Turns stored moves into SQL rows. */
@Command(
        name = "expand",
        description = "Write a run's stored moves as rows of the SQL view 'moves'.",
        footer = "  benares expand legend --from 1e9 --count 1000")
final class ExpandCommand extends RunAction {
    @Mixin
    private WindowOptions window = new WindowOptions();

    @Override
    int act(Store store, Run run) {
        if (run.plan().kind() != RunKind.MOVES) {
            throw new BadInputException("The view 'moves' holds towers and rings, which " + run.label()
                    + " is not. Use 'benares moves' or 'benares report' for it.");
        }
        StoredMoves moves = new StoredMoves(store, run, puzzle(run.plan().puzzle()));
        MoveRange range = StoredMoves.window(run, window.from, window.count);
        MoveRows.checkRoom(location(), range.count(), "Choose a window with --from and --count.");
        moves.expand(range);
        store.database().compactIfMostlyDead();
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
