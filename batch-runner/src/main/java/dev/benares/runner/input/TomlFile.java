package dev.benares.runner.input;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A TOML file whose values know where they stand, so that an error can name the line and a number can be read as it was typed. */
final class TomlFile {
    private static final Pattern KEY = Pattern.compile("[^=\\n]*+=[ \\t]*+");
    private static final Pattern BLANKS_AND_COMMENTS = Pattern.compile("(?:\\s++|#[^\\n]*+)*+");
    private static final Pattern BARE_VALUE = Pattern.compile("[^\\s,\\]}#]*+");

    private final String name;
    private final String text;
    private final int[] lineStarts;
    private final TomlParseResult root;

    /** The value of a key, or one entry of its list, with the place where the key or the entry begins. */
    record Entry(String key, Object value, TomlPosition position, boolean inList) {}

    TomlFile(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
        try {
            this.root = Toml.parse(text);
        } catch (StackOverflowError e) {
            throw new BadInputException(
                    TextInput.labelOf(name)
                            + " has lists or tables nested too deeply to read. Give each key a text, a number or one plain list.",
                    e);
        }
        root.errors().stream().findFirst().ifPresent(error -> {
            throw refusal(
                    error.position().line(),
                    "This is not TOML: " + requireNonNull(error.getMessage()).replaceFirst("\\.$", "")
                            + ". Write each line as key = \"value\", with text, ranges and large numbers in quotes.");
        });
    }

    BadInputException refusal(int line, String message) {
        return new BadInputException(TextInput.labelOf(name) + ", line " + line + ": " + message);
    }

    BadInputException refusal(Entry entry, String message) {
        return refusal(lineOf(entry), message);
    }

    /** The keys before the first table, and the tables. */
    Map<String, Entry> topKeys() {
        return keysOf(root);
    }

    /** By their names in lower case, in the file's order. */
    Map<String, Entry> keysOf(TomlTable table) {
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<String, Object> pair : table.entrySet()) {
            TomlPosition position = requireNonNull(table.inputPositionOf(List.of(pair.getKey())));
            entries.add(new Entry(pair.getKey().toLowerCase(Locale.ROOT), pair.getValue(), position, false));
        }
        entries.sort(inOrder());
        Map<String, Entry> keys = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (keys.put(entry.key(), entry) != null) {
                throw refusal(entry, "The key '" + entry.key() + "' is there twice. Keep one.");
            }
        }
        return keys;
    }

    static Comparator<Entry> inOrder() {
        return Comparator.comparing(
                Entry::position, Comparator.comparingInt(TomlPosition::line).thenComparingInt(TomlPosition::column));
    }

    /** The entries of a list; of any other value, that alone. */
    static List<Entry> entriesOf(Entry entry) {
        return entry.value() instanceof TomlArray array
                ? IntStream.range(0, array.size())
                        .mapToObj(index -> new Entry(entry.key(), array.get(index), array.inputPositionOf(index), true))
                        .toList()
                : List.of(entry);
    }

    int lineOf(Entry entry) {
        int found = Arrays.binarySearch(lineStarts, startOf(entry));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** A value without quotes, as it was typed. The parser's own number would have 1e6 as 1000000.0, and lose digits past the 15th. */
    String typed(Entry entry) {
        int start = entry.inList() ? startOf(entry) : skip(KEY, startOf(entry));
        return text.substring(start, skip(BARE_VALUE, start));
    }

    /** The parser counts columns in code points, and has an entry of a list begin with the line breaks and comments before it. */
    private int startOf(Entry entry) {
        TomlPosition position = entry.position();
        return skip(
                BLANKS_AND_COMMENTS, text.offsetByCodePoints(lineStarts[position.line() - 1], position.column() - 1));
    }

    private int skip(Pattern pattern, int from) {
        Matcher matcher = pattern.matcher(text).region(from, text.length());
        return matcher.lookingAt() ? matcher.end() : from;
    }
}
