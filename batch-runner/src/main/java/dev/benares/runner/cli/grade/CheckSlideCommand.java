package dev.benares.runner.cli.grade;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Solvability;
import dev.benares.report.json.Json;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.BoardOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says whether boards can be solved, or grades solutions of one. */
@Command(
        name = "slide",
        description =
                "Say whether a sliding board can be solved, and why. Exits 1 if it cannot. With --moves, grade solutions instead.",
        footer = {
            "  benares check slide --board '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'",
            "  benares check slide --board '1 2 3/4 0 5/7 8 6' --moves answer.txt"
        })
final class CheckSlideCommand extends GradeAction {
    @Mixin
    private BoardOptions boards = new BoardOptions();

    @Option(names = "--moves", arity = "1..*", paramLabel = "FILE", order = 20, description = MOVES)
    private List<String> sources = new ArrayList<>();

    @Mixin
    private ReadingFlags.OfTiles tiles = new ReadingFlags.OfTiles();

    private record Answer(
            String id,
            Solvability toGoal,
            boolean blankFirst,
            @Nullable Boolean turned) {
        static Answer of(BoardTask task) {
            Board board = task.board();
            Board turned = board.box().shape().layers() == 1 ? board.turned() : null;
            return new Answer(
                    task.id(),
                    Solvability.of(board, task.goal()),
                    Solvability.of(board, Board.blankFirst(board.box())).solvable(),
                    turned == null
                            ? null
                            : Solvability.of(turned, Board.blankLast(turned.box()))
                                    .solvable());
        }

        Json json() {
            return new Json()
                    .with("id", id)
                    .with("solvable", toGoal.solvable())
                    .with("blankFirst", blankFirst)
                    .with("turned", turned)
                    .with("reason", toGoal.reason());
        }

        String text() {
            return (toGoal.solvable() ? "Solvable. " : "Not solvable. ") + toGoal.reason()
                    + "\nWith the blank first it is " + word(blankFirst) + "."
                    + (turned == null
                            ? ""
                            : " Turned a quarter turn clockwise, with the blank last, it is " + word(turned) + ".")
                    + "\n";
        }

        private static String word(boolean solvable) {
            return solvable ? "solvable" : "not solvable";
        }
    }

    @Override
    public Integer call() {
        List<BoardTask> tasks = boards.tasks(terminal().in(), task -> task, terminal()::say);
        if (!sources.isEmpty()) {
            if (tasks.size() > 1) {
                throw new BadInputException("There are " + tasks.size()
                        + " boards, and --moves is for one. Give one, or use 'benares check tasks'.");
            }
            return grade(new Exercises(this).of(tasks.get(0), tiles.directions()), sources);
        } else if (wantsCsv() || mustBeOptimal() || tiles.directions() != null) {
            throw new BadInputException(
                    "--format, --require-optimal and --directions are for grading. Add --moves FILE.");
        }
        List<Answer> answers = tasks.stream().map(Answer::of).toList();
        boolean single = answers.size() == 1;
        print(
                () -> single
                        ? answers.get(0).json()
                        : answers.stream().map(Answer::json).toList(),
                () -> answers.stream()
                        .map(answer -> (single ? "" : "Board " + answer.id() + ": ") + answer.text())
                        .collect(Collectors.joining()));
        return answers.stream().allMatch(answer -> answer.toGoal().solvable()) ? ExitCode.DONE : ExitCode.FAILED;
    }
}
