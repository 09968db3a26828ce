package dev.benares.runner.cli.grade;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.TowerGoals;
import dev.benares.core.puzzle.hanoi.grading.TowerGrader;
import dev.benares.core.puzzle.rings.RingsGrader;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.SlideGrader;
import dev.benares.runner.cli.Action;
import dev.benares.runner.kind.boards.BoardDistances;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes one command's exercises, which share their tables. Each remark on them is said once. */
final class Exercises {
    /** A few seconds of search. */
    private static final long MOST_NODES = 200_000_000;

    private final Set<String> said = ConcurrentHashMap.newKeySet();
    private final Action command;
    private final TowerGoals towers = new TowerGoals(this::remark);

    private @Nullable BoardDistances distances;

    Exercises(Action command) {
        this.command = command;
    }

    private void remark(String text) {
        if (said.add(text)) {
            command.terminal().say(text);
        }
    }

    Goal goalOf(PuzzleSpec spec, boolean mustBeKnown) {
        return spec.family().equals("hanoi") ? towers.of(spec, mustBeKnown) : Goal.of(command.puzzle(spec));
    }

    /** {@code origin} is the number of the first peg or ring, or null to find it out. */
    Exercise of(PuzzleSpec spec, boolean mustBeKnown, @Nullable Integer origin, List<String> pegNames) {
        if (origin != null && origin != 0 && origin != 1) {
            throw new BadInputException("Cannot count from " + origin + ". Choose 0 or 1.");
        }
        Goal goal = goalOf(spec, mustBeKnown);
        Supplier<Grader> graders = () ->
                spec.family().equals("hanoi") ? new TowerGrader(goal, origin, pegNames) : new RingsGrader(goal, origin);
        // Bad names are the command's fault, and no file's.
        requireNonNull(graders.get());
        return new Exercise(graders, goal::shortest);
    }

    Exercise of(BoardTask task, SlideGrader.@Nullable Directions directions) {
        Map<String, Optional<Long>> known = new ConcurrentHashMap<>();
        Function<Board, @Nullable Long> distance = board -> known.computeIfAbsent(
                        board.toString(),
                        unused -> Optional.ofNullable(distances().between(board, task.goal(), MOST_NODES)))
                .orElse(null);
        return new Exercise(
                () -> new SlideGrader(task, directions, distance),
                () -> Optional.ofNullable(distance.apply(task.board()))
                        .map(BigInteger::valueOf)
                        .orElse(null));
    }

    synchronized BoardDistances distances() {
        if (distances == null) {
            distances = new BoardDistances(command.root().searchRoom().folder(), this::remark);
        }
        return distances;
    }
}
