package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Sizes;
import dev.benares.core.options.Values;
import java.util.List;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * A key of a study, with its value as the texts that a command line would give.
 *
 * @param texts one, or the entries of its list
 * @param isBoolean whether it is true or false, without quotes
 */
record StudyKey(String name, int line, List<String> texts, boolean isBoolean) {
    /** Refuses a value that no option takes. */
    static StudyKey of(TomlFile file, TomlFile.Entry key) {
        List<String> texts = TomlFile.entriesOf(key).stream()
                .map(entry -> textOf(file, entry))
                .toList();
        if (texts.isEmpty()) {
            throw file.refusal(key, key.key() + " is an empty list. Give it a value, or leave the key out.");
        }
        return new StudyKey(key.key(), file.lineOf(key), texts, key.value() instanceof Boolean);
    }

    private static String textOf(TomlFile file, TomlFile.Entry entry) {
        Object value = entry.value();
        if (value instanceof String || value instanceof Long || (value instanceof Boolean && !entry.inList())) {
            return value.toString();
        } else if (value instanceof Double) {
            return file.typed(entry).replace("_", "");
        }
        String fault;
        if (value instanceof TomlArray) {
            fault = "a list inside a list. Write each entry as one text, in quotes, with commas between its parts.";
        } else if (value instanceof TomlTable) {
            fault = "a table. Give it a text, a number or a list of them, after an equals sign.";
        } else if (value instanceof Boolean) {
            fault = value + " inside a list. Write true or false alone, and text in quotes.";
        } else {
            fault = file.typed(entry)
                    + ", which TOML reads as a date or a time. Put text in quotes, and write a duration as in \"90s\".";
        }
        throw file.refusal(entry, entry.key() + " holds " + fault);
    }

    /** As the value of an option. Refuses what the option cannot read. */
    Values valueFor(Option<?> option) {
        if (option.form() == Option.Form.FLAG) {
            if (!isBoolean) {
                throw option.refusal(
                        name + " is '" + String.join(", ", texts) + "'. Write true or false, without quotes.");
            }
            return Boolean.parseBoolean(texts.get(0)) ? Values.NONE.with(option) : Values.NONE;
        }
        Values each = Values.NONE.with(
                option, option.checking(() -> option.fromList().apply(texts)).toArray());
        boolean many = option.form() == Option.Form.LIST || option.form() == Option.Form.REPEATED;
        if (isBoolean) {
            throw option.refusal(name + " is " + texts.get(0) + ", and takes a text or a number. " + option.help());
        } else if (each.get(option) instanceof Sizes) {
            return Values.NONE.with(option, String.join(", ", texts));
        }
        return many ? each : Values.NONE.with(option, only(option.help()));
    }

    /** Its one text. {@code help} says what that should be. */
    String only(String help) {
        if (texts.size() > 1) {
            throw new BadInputException(name + " takes one value, and has the list " + texts
                            + ". Write one, or a table for each. " + help)
                    .about(name);
        }
        return texts.get(0);
    }
}
