package dev.benares.runner.database;

import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.report.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The stored form of a request: {@code {"version":1,"command":"solve","puzzle":"legend","options":{"for":["2h"],"new":[]}}}. */
public final class StoredRequests {
    private static final int VERSION = 1;

    private StoredRequests() {}

    public static String write(Request request) {
        return Json.text(new Json()
                        .with("version", VERSION)
                        .with("command", request.command())
                        .with("puzzle", request.puzzle())
                        .with(
                                "options",
                                Json.of(new LinkedHashMap<>(request.values().texts()))))
                .strip();
    }

    /** Throws {@link IllegalArgumentException} or Jackson's own exception if it is damaged. */
    public static Request read(String stored) {
        JsonNode json = Json.parse(stored);
        if (json.required("version").intValue() != VERSION) {
            throw new IllegalArgumentException("A request of version " + json.get("version"));
        }
        Map<String, List<String>> texts = new LinkedHashMap<>();
        json.required("options")
                .forEachEntry((name, values) -> texts.put(
                        name, values.valueStream().map(JsonNode::stringValue).toList()));
        return new Request(
                json.required("command").stringValue(), json.required("puzzle").stringValue(), new Values(texts));
    }
}
