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
        Function<Board, Optional<Long>> distance = board -> known.computeIfAbsent(
                board.toString(), unused -> Optional.ofNullable(distances.between(board, task.goal(), MOST_NODES)));
        return new Exercise(
                task.board().box().cells(),
                () -> new SlideGrader(
                        task, directions, board -> distance.apply(board).orElse(null)),
                Hints.of(values),
                () -> distance.apply(task.board()).map(BigInteger::valueOf).orElse(null));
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
        List<BoardTask> tasks = BoardInput.tasks(values, inputs, task -> task);
        List<Findings> each =
                tasks.stream().map(task -> solvability(task, tasks.size() > 1)).toList();
        return Optional.of(new Findings(
                each.size() == 1
                        ? each.get(0).json()
                        : each.stream().map(Findings::json).toList(),
                each.stream().map(Findings::text).collect(Collectors.joining()),
                each.stream().allMatch(Findings::yes)));
    }

    private static Findings solvability(BoardTask task, boolean named) {
        Board board = task.board();
        Solvability toGoal = Solvability.of(board, task.goal());
        boolean blankFirst =
                Solvability.of(board, Board.blankFirst(board.box())).solvable();
        Board side = board.box().shape().layers() == 1 ? board.turned() : null;
        Boolean turned = side == null
                ? null
                : Solvability.of(side, Board.blankLast(side.box())).solvable();
        Json json = new Json()
                .with("id", task.id())
                .with("solvable", toGoal.solvable())
                .with("blankFirst", blankFirst)
                .with("turned", turned)
                .with("reason", toGoal.reason());
        String text = (named ? "Board " + task.id() + ": " : "") + (toGoal.solvable() ? "Solvable. " : "Not solvable. ")
                + toGoal.reason() + "\nWith the blank first it is " + word(blankFirst)
                + (turned == null
                        ? ""
                        : ". Turned a quarter turn clockwise, with the blank last, it is " + word(turned));
        return new Findings(json, text + ".\n", toGoal.solvable());
    }

    private static String word(boolean solvable) {
        return solvable ? "solvable" : "not solvable";
    }
}
