package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.report.json.Json;
import java.util.List;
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

    /** Its fields, as the values of the options that have their names. A list of words comes with commas between its entries. */
    public Values values(List<Option<?>> options) {
        Values values = Values.NONE;
        for (Option<?> option : options) {
            if (optional(option.name()) != null) {
                values = values.with(
                        option,
                        text(option.name()).replaceFirst("^\\[\"(.*)\"]$", "$1").replace("\"", ""));
            }
        }
        return values;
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
}
