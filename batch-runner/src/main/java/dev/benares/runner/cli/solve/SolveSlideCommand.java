package dev.benares.runner.cli.solve;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.runner.cli.RequestCommand;
import dev.benares.runner.cli.input.BoardOptions;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.boards.BoardsTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Solves sliding boards. */
@Command(
        name = "slide",
        description =
                "Sliding puzzles: a proved shortest solution for up to 16 cells, and a constructive one for larger open boxes.",
        footer = {
            "  benares solve slide --board '8 6 7/2 5 4/3 0 1'",
            "  benares solve slide --boards boards.csv --goal blank-first"
        })
public final class SolveSlideCommand extends RequestCommand {
    @Mixin
    private BoardOptions boards = new BoardOptions();

    @Override
    protected Task task() {
        return new BoardsTask(boards.tasks(terminal().in(), BoardTask::checkWithinLimits, terminal()::say));
    }
}
