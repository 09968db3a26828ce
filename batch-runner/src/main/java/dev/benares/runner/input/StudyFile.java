package dev.benares.runner.input;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.options.Sizes;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.runs.RunPlan;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A study as TOML: a request in each {@code [[solve]]} and {@code [[census]]} table, under keys that are defaults for all of them. */
public final class StudyFile {
    private static final int MOST_BYTES = 1 << 20;
    private static final List<Verb> VERBS = List.of(Verb.SOLVE, Verb.CENSUS);
    private static final String PUZZLE = "puzzle";

    private final String name;
    private final BiFunction<Verb, Usage, List<Option<?>>> options;
    private final TomlParseResult file;

    /** A key, with its value and its line. */
    private record Setting(String key, Object value, int line) {}

    /** {@code options} gives those that a table may have. */
    public StudyFile(String name, InputStream in, BiFunction<Verb, Usage, List<Option<?>>> options) {
        this.name = name;
        this.options = options;
        this.file = Toml.parse(TextInput.read(name, in, MOST_BYTES));
        file.errors().stream().findFirst().ifPresent(error -> {
            throw refusal(
                    error.position().line(),
                    "This is not TOML: " + requireNonNull(error.getMessage()).replaceFirst("\\.$", "")
                            + ". Write each line as key = \"value\", with text and ranges in quotes.");
        });
    }

    private BadInputException refusal(int line, String message) {
        return new BadInputException(TextInput.labelOf(name) + ", line " + line + ": " + message);
    }

    /** Each table's request as {@code reader} makes it out, in the file's order. What that refuses is named with its line. */
    public <T> List<T> read(Function<Request, T> reader) {
        Map<String, Setting> defaults = settingsOf(file);
        SortedMap<Integer, Supplier<T>> tables = new TreeMap<>();
        for (Verb verb : VERBS) {
            Setting list = defaults.remove(verb.toString());
            for (Object entry : list == null
                    ? List.of()
                    : list.value() instanceof TomlArray array ? array.toList() : List.of(list)) {
                if (!(entry instanceof TomlTable table) || !(list.value() instanceof TomlArray array)) {
                    throw refusal(list.line(), "Write the table with two brackets: [[" + verb + "]].");
                }
                int line = array.inputPositionOf(array.toList().indexOf(table)).line();
                tables.put(line, () -> read(verb, settingsOf(table), defaults, line, reader));
            }
        }
        defaults.values().forEach(setting -> checkKey(setting, allKeys(), "a study"));
        if (tables.isEmpty()) {
            throw refusal(1, "There is no [[solve]] or [[census]] table. Add one, with a puzzle and its options.");
        }
        return tables.values().stream().map(Supplier::get).toList();
    }

    private Set<String> allKeys() {
        Set<String> keys = new TreeSet<>(List.of(PUZZLE));
        for (Verb verb : VERBS) {
            keys.add(verb.toString());
            Families.usages(verb)
                    .forEach(usage -> options.apply(verb, usage).forEach(option -> keys.add(option.name())));
        }
        return keys;
    }

    private Map<String, Setting> settingsOf(TomlTable table) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            Setting setting = new Setting(
                    entry.getKey().toLowerCase(Locale.ROOT),
                    entry.getValue(),
                    requireNonNull(table.inputPositionOf(List.of(entry.getKey())))
                            .line());
            if (settings.put(setting.key(), setting) != null) {
                throw refusal(setting.line(), "The key '" + setting.key() + "' is there twice. Keep one.");
            }
        }
        return settings;
    }

    private void checkKey(Setting setting, Set<String> keys, String where) {
        if (!keys.contains(setting.key())) {
            String hint = setting.key().matches("for|broker|report")
                    ? " Give --" + setting.key() + " to the command."
                    : Words.hint(setting.key(), keys);
            throw refusal(
                    setting.line(),
                    "'" + setting.key() + "' is not a key of " + where + "." + hint + " The keys are "
                            + String.join(", ", keys) + ".");
        }
    }

    private <T> T read(
            Verb verb, Map<String, Setting> own, Map<String, Setting> defaults, int line, Function<Request, T> reader) {
        Map<String, Setting> all = new LinkedHashMap<>(Map.of("name", new Setting("name", defaultName(), line)));
        all.putAll(defaults);
        all.putAll(own);
        Setting puzzle = all.get(PUZZLE);
        if (puzzle == null) {
            own.values().forEach(setting -> checkKey(setting, allKeys(), "a table"));
            throw refusal(
                    line,
                    "This table names no puzzle. Add one, as in puzzle = \""
                            + Families.usages(verb).get(0).name() + "\".");
        }
        Usage usage = at(() -> Families.usage(verb, String.valueOf(puzzle.value())), message -> puzzle.line());
        List<Option<?>> allowed = options.apply(verb, usage);
        Set<String> keys = new TreeSet<>(List.of(PUZZLE));
        allowed.forEach(option -> keys.add(option.name()));
        own.values().forEach(setting -> checkKey(setting, keys, verb + " " + usage.name()));
        Values values = Values.NONE;
        for (Option<?> option : allowed) {
            Setting setting = all.get(option.name());
            if (setting != null) {
                values = values.with(at(() -> valueOf(option, setting.value()), message -> setting.line()));
            }
        }
        Request request = new Request(verb.toString(), usage.name(), values)
                .resolved(allowed, requireNonNull(Path.of(name).toAbsolutePath().getParent()));
        return at(
                () -> reader.apply(request),
                message -> all.values().stream()
                        .filter(setting -> isBlamed(setting, message))
                        .mapToInt(Setting::line)
                        .max()
                        .orElse(line));
    }

    /** The file's own name, unless that would be read as a run's id. */
    private String defaultName() {
        String base = FilenameUtils.getBaseName(name);
        return base.matches("(?i)\\d*|-|" + RunPlan.LATEST) ? ("study " + base).replaceFirst("[ -]+$", "") : base;
    }

    /** Whether a message quotes a setting's value, or names it with its key. */
    private static boolean isBlamed(Setting setting, String message) {
        String first = message.replaceFirst("(?s)\\. .*", "").toLowerCase(Locale.ROOT);
        List<Object> values = setting.value() instanceof TomlArray array ? array.toList() : List.of(setting.value());
        return first.contains("--" + setting.key())
                || first.matches("(?s).*\\d " + setting.key() + ".*")
                || (setting.key().startsWith("predict") && first.contains("prediction"))
                || Pattern.compile("'([^']+)'|(/\\S+[^\\s:])")
                        .matcher(first)
                        .results()
                        .map(quoted -> quoted.group().replace("'", ""))
                        .anyMatch(quoted -> values.stream()
                                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                                .anyMatch(value -> List.of(value.split("[,;]")).contains(quoted)
                                        || quoted.equals(value)
                                        || quoted.endsWith("/" + value)));
    }

    private static Values valueOf(Option<?> option, Object value) {
        if (option.form() == Option.Form.FLAG) {
            if (!(value instanceof Boolean)) {
                throw new BadInputException(
                        option.name() + " is '" + value + "'. Write true or false, without quotes.");
            }
            return value.equals(true) ? Values.NONE.with(option) : Values.NONE;
        }
        List<Object> entries = value instanceof TomlArray array ? array.toList() : List.of(value);
        boolean many = option.form() == Option.Form.LIST || option.form() == Option.Form.REPEATED;
        if (entries.isEmpty()
                || !entries.stream().allMatch(entry -> entry instanceof String || entry instanceof Number)
                || (entries.size() > 1
                        && !many
                        && !(option.parser().apply(entries.get(0).toString()) instanceof Sizes))) {
            throw new BadInputException(option.name() + " takes " + (many ? "texts or numbers" : "one text or number")
                    + ". " + option.help());
        }
        Values values = many
                ? Values.NONE.with(option, entries.toArray())
                : Values.NONE.with(option, entries.stream().map(String::valueOf).collect(Collectors.joining(", ")));
        return values.all(option).isEmpty() ? Values.NONE : values;
    }

    private <T> T at(Supplier<T> reading, ToIntFunction<String> line) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            String message = String.valueOf(e.getMessage());
            throw refusal(line.applyAsInt(message), message.replaceFirst("^--", ""));
        }
    }
}
