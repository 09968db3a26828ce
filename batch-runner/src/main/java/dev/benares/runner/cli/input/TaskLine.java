package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.report.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A line of JSON Lines that has an id: a task, or an answer to one. */
public record TaskLine(String where, String id, JsonNode fields) {
    public static TaskLine of(String text, long number) {
        String where = "Line " + number;
        JsonNode fields;
        try {
            fields = Json.parse(text);
        } catch (JacksonException e) {
            throw new BadInputException(
                    where + " is not JSON. Write one object a line, as 'benares generate' does.", e);
        }
        String id = BoardEntry.idOf(text(fields, "id"));
        if (id == null) {
            throw new BadInputException(
                    where + " has no \"id\". Write one object a line, each with the id of its task.");
        }
        return new TaskLine(where, id, fields);
    }

    public static List<TaskLine> allIn(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> of(lines.get(i), i + 1L))
                .toList();
    }

    private static String text(JsonNode fields, String name) {
        JsonNode value = fields.path(name);
        return value.isMissingNode() || value.isNull() ? "" : value.isString() ? value.stringValue() : value.toString();
    }

    /** Empty if it is absent. A list or an object comes as its JSON. */
    public String text(String name) {
        return text(fields, name);
    }

    private @Nullable String optional(String name) {
        return text(name).isEmpty() ? null : text(name);
    }

    private int size(String name) {
        if (text(name).isEmpty()) {
            throw new BadInputException("It has no \"" + name + "\". Give the number, as 'benares generate' does.");
        }
        return Numbers.parseInt(text(name));
    }

    public String puzzle() {
        return text("puzzle").strip().toLowerCase(Locale.ROOT);
    }

    /** For a tower or a bar of rings. */
    public PuzzleSpec spec() {
        if (puzzle().equals("rings")) {
            return new PuzzleSpec(
                    "rings",
                    size("rings"),
                    requireNonNullElse(optional("rule"), "single"),
                    0,
                    optional("start"),
                    optional("goal"));
        } else if (!puzzle().equals("hanoi")) {
            throw new BadInputException(
                    "'" + puzzle() + "' is not a puzzle. Give \"puzzle\" as hanoi, rings or slide.");
        }
        String arcs = optional("arcs") == null ? null : text("arcs").replaceAll("[\\[\\]\"]", "");
        int pegs = optional("pegs") != null ? size("pegs") : arcs == null ? 3 : Arcs.pegsNamedIn(arcs);
        return new PuzzleSpec(
                "hanoi",
                size("disks"),
                arcs == null ? requireNonNullElse(optional("rule"), "classic") : Hanoi.OWN_ARCS,
                pegs,
                optional("start"),
                optional("goal"),
                null,
                arcs);
    }

    BoardEntry board() {
        if (optional("board") == null) {
            throw new BadInputException(where + " has no \"board\". Give tasks from 'benares generate slide'.");
        }
        return new BoardEntry(
                where,
                text("board"),
                id,
                BoardEntry.lengthOf(text("optimal"), where),
                optional("shape") == null ? null : Shape.parse(text("shape")),
                optional("goal"),
                text("walls"));
    }

    public BoardTask boardTask() {
        BoardEntry entry = board();
        Board board = entry.board(null, "");
        return new BoardTask(
                id,
                board,
                BoardText.goal(requireNonNullElse(entry.goal(), "blank-last"), board.box()),
                entry.optimal());
    }
}
