package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses sliding boards, their box and their goal. */
public final class BoardOptions {
    private static final int MAX_CHARACTERS = 32 << 20;

    @Option(
            names = "--board",
            paramLabel = "B",
            order = 1,
            description =
                    "Rows parted by /, with 0, _, x or - for the blank: '1 2 3/4 5 6/7 0 8'. - reads standard input.")
    private @Nullable String board;

    @Option(
            names = "--boards",
            paramLabel = "FILE",
            order = 2,
            description = "One board a line, grids, or CSV with the columns board, id and optimal.")
    private @Nullable String file;

    @Option(
            names = "--shape",
            paramLabel = "RxC|LxRxC",
            order = 3,
            description = "Needed for a cube, and for a flat list that is not square.")
    private @Nullable String shape;

    @Option(
            names = "--walls",
            paramLabel = "W",
            order = 4,
            description = "Pairs of cells, numbered from 1 in reading order: 2-5,5-6.")
    private String walls = "";

    @Option(
            names = "--goal",
            paramLabel = "GOAL",
            order = 5,
            description = "blank-last (default), blank-first, or a board.")
    private String goal = "blank-last";

    /** Every board is read and {@code checked} before any is returned; a fault is named with its line. */
    public List<BoardTask> tasks(InputStream in, Consumer<BoardTask> checked) {
        if ((board == null) == (file == null)) {
            throw new BadInputException("Give either --board, as in --board '1 2 3/4 5 6/7 0 8', or --boards FILE.");
        }
        Shape given = shape == null ? null : Shape.parse(shape);
        List<BoardFile.Entry> entries = file == null
                ? List.of(new BoardFile.Entry(
                        "",
                        "-".equals(board) ? TextInput.read("-", in, MAX_CHARACTERS) : requireNonNull(board),
                        null,
                        null))
                : entriesOf(file, in, given);
        Map<Shape, Board> goals = new HashMap<>();
        List<BoardTask> tasks = new ArrayList<>();
        for (BoardFile.Entry entry : entries) {
            try {
                Board parsed = BoardText.parse(entry.text(), given, walls);
                Board target =
                        goals.computeIfAbsent(parsed.box().shape(), unused -> BoardText.goal(goal, parsed.box()));
                tasks.add(new BoardTask(
                        requireNonNullElse(entry.id(), Integer.toString(tasks.size() + 1)),
                        parsed,
                        target,
                        entry.optimal()));
                checked.accept(tasks.get(tasks.size() - 1));
            } catch (BadInputException e) {
                throw file == null ? e : new BadInputException(file + ": " + entry.where() + ": " + e.getMessage(), e);
            }
        }
        return tasks;
    }

    private static List<BoardFile.Entry> entriesOf(String name, InputStream in, @Nullable Shape shape) {
        String content = TextInput.read(name, in, MAX_CHARACTERS);
        try {
            return BoardFile.read(content, shape);
        } catch (BadInputException e) {
            throw new BadInputException(name + ": " + e.getMessage(), e);
        }
    }
}
