package dev.benares.runner.app.grading;

import dev.benares.core.grading.Hints;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Scrambles;
import dev.benares.core.puzzle.slide.Sliding;
import dev.benares.core.puzzle.slide.Solvability;
import dev.benares.core.puzzle.slide.grading.SlideGrader;
import dev.benares.core.runs.Basis;
import dev.benares.report.json.Json;
import dev.benares.runner.input.BoardInput;
import dev.benares.runner.input.Inputs;
import dev.benares.runner.kind.boards.BoardDistances;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The exercises of sliding boards. */
final class BoardExercises implements Exercises {
    /** A few seconds of search. */
    private static final long MOST_NODES = 200_000_000;

    private final Inputs inputs;
    private final BoardDistances distances;

    BoardExercises(Inputs inputs) {
        this.inputs = inputs;
        this.distances = new BoardDistances(inputs.settings().room().folder(), inputs.hints());
    }

    @Override
    public Exercise exercise(Values values, boolean mustBeKnown) {
        List<BoardTask> tasks = BoardInput.tasks(values, inputs, task -> task);
        if (tasks.size() > 1) {
            throw new BadInputException("There are " + tasks.size()
                    + " boards, and --moves is for one. Give one, or use 'benares check tasks'.");
        }
        BoardTask task = tasks.get(0);
        SlideGrader.Directions directions = values.orNull(Sliding.DIRECTIONS);
        Map<String, Optional<Long>> known = new ConcurrentHashMap<>();
        Function<Board, @Nullable Long> distance = board -> known.computeIfAbsent(
                        board.toString(),
                        unused -> Optional.ofNullable(distances.between(board, task.goal(), MOST_NODES)))
                .orElse(null);
        return new Exercise(
                task.board().box().cells(),
                () -> new SlideGrader(task, directions, distance),
                Hints.of(values),
                () -> Optional.ofNullable(distance.apply(task.board()))
                        .map(BigInteger::valueOf)
                        .orElse(null));
    }

    @Override
    public IntFunction<Json> tasks(Values values, Random random) {
        String walls = values.get(Sliding.WALLS);
        Board goal = BoardText.goal(values.get(Sliding.GOAL), Box.of(values.get(Sliding.SHAPE), walls));
        new BoardTask("", goal, goal, null).withinLimits();
        Scrambles scrambles = new Scrambles(goal);
        Set<String> seen = new HashSet<>();
        return number -> {
            // The goal itself may be drawn, since to leave it out would not be uniform.
            Board board = Exercises.fresh(() -> scrambles.next(random), seen, any -> true);
            Long optimal = distances.between(board, goal, Long.MAX_VALUE);
            Json json = new Json()
                    .with("puzzle", Sliding.spec(goal.box(), null).family())
                    .with(Sliding.BOARD.name(), board)
                    .with(Sliding.SHAPE.name(), board.box().shape());
            return (walls.isEmpty() ? json : json.with(Sliding.WALLS.name(), walls))
                    .with(Sliding.GOAL.name(), goal)
                    .with("optimal", optimal == null ? null : BigInteger.valueOf(optimal))
                    .with("basis", optimal == null ? null : Basis.SEARCH);
        };
    }

    /** Whether each board can be solved. */
    @Override
    public Optional<Findings> without(Values values) {
        if (values.has(Sliding.DIRECTIONS)) {
            return Optional.empty();
        }
        List<Answer> answers = BoardInput.tasks(values, inputs, task -> task).stream()
                .map(Answer::of)
                .toList();
        boolean single = answers.size() == 1;
        return Optional.of(new Findings(
                single
                        ? answers.get(0).json()
                        : answers.stream().map(Answer::json).toList(),
                answers.stream()
                        .map(answer -> (single ? "" : "Board " + answer.id() + ": ") + answer.text())
                        .collect(Collectors.joining()),
                answers.stream().allMatch(answer -> answer.toGoal().solvable())));
    }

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
}
