package dev.benares.runner.web;

import dev.benares.report.json.Json;

/** An answer, whole. Users' text in it is escaped already. */
record Reply(int status, String type, String body) {
    static Reply text(int status, String text) {
        return new Reply(status, "text/plain", text + "\n");
    }

    static Reply json(Object value) {
        return new Reply(200, "application/json", Json.text(value));
    }

    /** A file of the report, by its name. */
    static Reply file(String name, String content) {
        return new Reply(200, name.endsWith(".svg") ? "image/svg+xml" : "text/html", content);
    }
}
