package dev.benares.runner.kind.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Heuristic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;

/** Boards as they are stored and digested: a line for each, with tabs between its fields. An id has no control characters. */
final class TaskLines {
    private static final String OPTIMAL = "optimal";
    private static final int FIELDS = 5;

    private final Map<String, Board> goals = new HashMap<>();

    static String write(List<BoardTask> tasks) {
        Map<Board, String> goals = new HashMap<>();
        StringJoiner lines = new StringJoiner("\n");
        for (BoardTask task : tasks) {
            lines.add(task.id() + "\t" + task.board().box() + "\t" + task.board() + "\t"
                    + goals.computeIfAbsent(task.goal(), Board::toString) + "\t"
                    + task.published() + (task.optimal() ? "\t" + OPTIMAL : "")
                    + (task.heuristic() == Heuristic.AUTO ? "" : "\t" + task.heuristic()));
        }
        return lines.toString();
    }

    static String digest(String lines) {
        return UUID.nameUUIDFromBytes(lines.getBytes(UTF_8)).toString();
    }

    /** Throws {@link MismatchException} if the line is damaged. */
    BoardTask read(String line) {
        String[] fields = line.split("\t", -1);
        try {
            if (fields.length < FIELDS) {
                throw new BadInputException("Its line is cut short.");
            }
            Board goal = goals.computeIfAbsent(
                    fields[1] + " " + fields[3], unused -> BoardText.stored(fields[3], Box.parse(fields[1])));
            boolean optimal = fields.length > FIELDS && fields[FIELDS].equals(OPTIMAL);
            return new BoardTask(
                    fields[0],
                    BoardText.stored(fields[2], goal.box()),
                    goal,
                    fields[4].equals("null") ? null : Long.valueOf(fields[4]),
                    optimal,
                    fields.length > (optimal ? FIELDS + 1 : FIELDS)
                            ? Words.parse(Heuristic.class, fields[fields.length - 1])
                            : Heuristic.AUTO);
        } catch (BadInputException | NumberFormatException e) {
            throw new MismatchException("Board " + fields[0] + " is damaged: " + e.getMessage(), e);
        }
    }
}
