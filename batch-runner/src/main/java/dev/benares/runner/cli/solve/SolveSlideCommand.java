package dev.benares.runner.cli.solve;

import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.runner.cli.RequestCommand;
import dev.benares.runner.cli.input.BoardOptions;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.boards.BoardsTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Solves sliding boards. */
@Command(
        name = "slide",
        description =
                "Sliding puzzles: a proved shortest solution for up to 16 cells, or 25 with --optimal, and a constructive one for larger open boxes.",
        footer = {
            "  benares solve slide --board '8 6 7/2 5 4/3 0 1'",
            "  benares solve slide --boards boards.csv --goal blank-first"
        })
public final class SolveSlideCommand extends RequestCommand {
    @Mixin
    private BoardOptions boards = new BoardOptions();

    @Option(
            names = "--optimal",
            order = 8,
            description = "A shortest solution past 16 cells too, up to 25. A 5x5 board can take hours.")
    private boolean optimal;

    @Option(
            names = "--heuristic",
            paramLabel = "H",
            order = 9,
            description =
                    "auto (the default), manhattan, small or large. auto builds pattern tables when the work left will repay them.")
    private Heuristic heuristic = Heuristic.AUTO;

    @Override
    protected Task task() {
        return new BoardsTask(boards.tasks(
                terminal().in(), task -> task.searched(optimal, heuristic).withinLimits(), terminal()::say));
    }
}
