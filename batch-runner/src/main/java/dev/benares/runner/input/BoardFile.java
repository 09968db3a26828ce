package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file of boards: generated tasks, a table with a column of them, or plain lines and grids. */
public final class BoardFile {
    private static final int MAX_BOARDS = 100_000;

    private BoardFile() {}

    public static List<BoardEntry> read(String content, @Nullable Shape shape) {
        List<String> lines = content.lines().toList();
        List<BoardEntry> entries = content.stripLeading().startsWith("{\"")
                ? TaskLine.allIn(lines).stream().map(TaskLine::board).toList()
                : BoardTable.read(lines, shape).orElseGet(() -> BoardLines.read(lines, shape));
        if (entries.isEmpty() || entries.size() > MAX_BOARDS) {
            throw new BadInputException("There are " + entries.size() + " boards in it. Give from 1 to " + MAX_BOARDS
                    + ": one a line, or CSV with a 'board' column.");
        }
        return entries;
    }
}
