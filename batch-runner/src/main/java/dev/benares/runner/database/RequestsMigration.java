package dev.benares.runner.database;

import static java.util.Objects.requireNonNull;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.report.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.logging.LogFactory;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Migration 11 turns the command lines that schedules held into requests. It knows the options of format 10, and is never edited. */
final class RequestsMigration implements JavaMigration {
    private static final Set<String> FLAGS =
            Set.of("new", "replay-all", "search", "optimal", "all", "repair", "json", "verbose");

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("11");
    }

    @Override
    public String getDescription() {
        return "requests";
    }

    @Override
    public Integer getChecksum() {
        return 1;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        for (Map<String, Object> row : jdbc.sql("SELECT id, command FROM schedule WHERE command LIKE '[%'")
                .query()
                .listOfRows()) {
            try {
                List<String> words = Json.parse(String.valueOf(row.get("command")))
                        .valueStream()
                        .map(JsonNode::stringValue)
                        .toList();
                jdbc.sql("UPDATE schedule SET command = ? WHERE id = ?")
                        .params(StoredRequests.write(requestOf(new ArrayDeque<>(words))), requireNonNull(row.get("id")))
                        .update();
            } catch (JacksonException | NoSuchElementException e) {
                LogFactory.getLog(RequestsMigration.class)
                        .info("A damaged schedule stays as it is, and is named as damaged", e);
            }
        }
    }

    static Request requestOf(Deque<String> words) {
        String command = words.remove().toLowerCase(Locale.ROOT);
        Map<String, List<String>> texts = new LinkedHashMap<>();
        List<String> operands = new ArrayList<>();
        while (!words.isEmpty()) {
            String word = words.remove();
            String[] halves = word.split("=", 2);
            String name = halves[0].replaceFirst("^--", "").toLowerCase(Locale.ROOT);
            if (word.equals("--")) {
                operands.addAll(words);
                words.clear();
            } else if (!word.startsWith("--")) {
                operands.add(word);
            } else if (!FLAGS.contains(name)) {
                texts.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(halves.length > 1 ? halves[1] : words.remove());
            } else if (halves.length == 1 || !halves[1].equalsIgnoreCase("false")) {
                texts.put(name, List.of());
            }
        }
        texts.keySet()
                .removeAll(
                        command.equals("census")
                                ? Set.of("db", "json", "verbose", "start", "goal")
                                : Set.of("db", "json", "verbose"));
        // A comma at a list's end was passed over.
        Stream.of("method", "status")
                .forEach(list -> texts.computeIfPresent(
                        list,
                        (name, values) -> values.stream()
                                .map(value -> value.replaceFirst(",+$", ""))
                                .filter(value -> !value.isEmpty())
                                .collect(Collectors.collectingAndThen(
                                        Collectors.toList(), left -> left.isEmpty() ? null : left))));
        String puzzle = command.matches("solve|census") && !operands.isEmpty()
                ? operands.remove(0).toLowerCase(Locale.ROOT)
                : "";
        Map<String, List<String>> all =
                new LinkedHashMap<>(operands.isEmpty() ? Map.of() : Map.of(Option.OPERAND, operands));
        all.putAll(texts);
        return new Request(command, puzzle, new Values(all));
    }
}
