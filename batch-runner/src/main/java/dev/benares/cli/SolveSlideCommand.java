package dev.benares.cli;

import dev.benares.report.runs.BoardBatch;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.puzzle.slide.Sliding;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;

import static java.util.Objects.requireNonNullElse;

import dev.benares.jobs.Order;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
final class SolveSlideCommand extends OrderAction {
    @Mixin
    private BoardOptions boards = new BoardOptions();

    @Override
    Order order(@Nullable String name, boolean anew) {
        List<BoardTask> tasks = boards.tasks(terminal().in(), BoardTask::checkWithinLimits);
        Box largest = tasks.stream()
                .map(task -> task.board().box())
                .max(Comparator.comparingInt(Box::cells))
                .orElseThrow();
        long predicted = tasks.stream()
                .mapToLong(task -> requireNonNullElse(task.predicted(), 0L))
                .sum();
        SolvingMethod method =
                tasks.stream().allMatch(BoardTask::getsShortest) ? SolvingMethod.IDA_STAR : SolvingMethod.CONSTRUCTIVE;
        RunPlan plan = new RunPlan(
                name,
                Sliding.spec(largest, null),
                method,
                StoreMode.BLOCKS,
                false,
                MoveRange.of(1, predicted),
                true,
                BoardBatch.of(tasks));
        return new Order(List.of(plan), tasks, anew, options());
    }


}
