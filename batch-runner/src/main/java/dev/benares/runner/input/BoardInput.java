package dev.benares.runner.input;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.core.puzzle.slide.Sliding;
import dev.benares.core.puzzle.slide.Solvability;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the sliding boards that a request gives, with their box and their goal. */
public final class BoardInput {
    private static final int MAX_CHARACTERS = 32 << 20;

    private BoardInput() {}

    /** Every board is read and {@code checked} before any is returned; a fault is named with its line. */
    public static List<BoardTask> tasks(Values values, Inputs inputs, UnaryOperator<BoardTask> checked) {
        String board = values.orNull(Sliding.BOARD);
        String file = values.orNull(Sliding.BOARDS);
        if ((board == null) == (file == null)) {
            throw new BadInputException("Give either --board, as in --board '1 2 3/4 5 6/7 0 8', or --boards FILE.");
        }
        InputStream in = inputs.in();
        Shape given = values.orNull(Sliding.SHAPE);
        List<BoardEntry> entries = file == null
                ? one("-".equals(board) ? TextInput.read("-", in, MAX_CHARACTERS) : requireNonNull(board), given)
                : entriesOf(file, in, given);
        Map<String, Board> goals = new HashMap<>();
        List<BoardTask> tasks = new ArrayList<>();
        for (BoardEntry entry : entries) {
            try {
                Board parsed = entry.board(given, values.get(Sliding.WALLS));
                String goal =
                        values.has(Sliding.GOAL) || entry.goal() == null ? values.get(Sliding.GOAL) : entry.goal();
                Board target = goals.computeIfAbsent(
                        parsed.box() + " " + goal,
                        unused -> Sliding.GOAL.checking(() -> BoardText.goal(goal, parsed.box())));
                tasks.add(checked.apply(new BoardTask(
                        requireNonNullElse(entry.id(), Integer.toString(tasks.size() + 1)),
                        parsed,
                        target,
                        entry.optimal())));
            } catch (BadInputException e) {
                throw file == null ? e : new BadInputException(file + ": " + entry.where() + ": " + e.getMessage(), e);
            }
        }
        if (!values.has(Sliding.GOAL)
                && tasks.stream()
                        .allMatch(task -> !task.isSolvable()
                                && Solvability.of(
                                                task.board(),
                                                Board.blankFirst(task.board().box()))
                                        .solvable())) {
            inputs.hints()
                    .accept(
                            "No board here can reach the goal with the blank last, and every one can with --goal blank-first.");
        }
        return tasks;
    }

    /** A grid may come under its size. */
    private static List<BoardEntry> one(String text, @Nullable Shape shape) {
        List<BoardEntry> read = text.matches("(?s)\\s*\\d{1,4}( \\d{1,4})? *\\R.*")
                ? BoardLines.read(text.lines().toList(), shape)
                : List.of();
        return read.size() == 1 ? read : List.of(new BoardEntry("", text, null));
    }

    private static List<BoardEntry> entriesOf(String name, InputStream in, @Nullable Shape shape) {
        String content = TextInput.read(name, in, MAX_CHARACTERS);
        try {
            return BoardFile.read(content, shape);
        } catch (BadInputException e) {
            throw new BadInputException(name + ": " + e.getMessage(), e);
        }
    }
}
