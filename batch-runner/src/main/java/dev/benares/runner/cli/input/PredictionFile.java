package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lines of a size and a count: an OEIS b-file, or CSV. Lines before the first such, and comments, are passed over. */
final class PredictionFile {
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern TERM =
            Pattern.compile("\"?(-?\\d{1,9})\"?(?:\\s*[,;]\\s*|\\s+)(?:\"(-?[\\d,]*)\"|(-?\\d*))[\\s,;]*");

    private PredictionFile() {}

    static Map<Integer, String> read(String name) {
        Map<Integer, String> terms = new HashMap<>();
        List<String> lines = TextInput.read(name, InputStream.nullInputStream(), MAX_BYTES)
                .lines()
                .map(String::strip)
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher term = TERM.matcher(lines.get(i));
            if (term.matches()) {
                String value = requireNonNullElse(term.group(2), term.group(3)).replace(",", "");
                if (!value.isEmpty()
                        && !terms.computeIfAbsent(Integer.valueOf(term.group(1)), size -> value)
                                .equals(value)) {
                    throw new BadInputException(name + ": Line " + (i + 1) + " gives a second value for size "
                            + term.group(1) + ". Keep one.");
                }
            } else if (!lines.get(i).matches("#.*|[\\s,;\"]*")
                    && (!terms.isEmpty() || lines.get(i).matches("\"?\\d+\"?[\\s,;]+\"?\\d.*"))) {
                throw new BadInputException(name + ": Line " + (i + 1)
                        + " is not a size and a whole number. Write it like '4 15', with every digit.");
            }
        }
        if (terms.isEmpty()) {
            throw new BadInputException(
                    "There are no predictions in " + name + ". Write a size and a count on each line, as in '4 15'.");
        }
        return terms;
    }
}
