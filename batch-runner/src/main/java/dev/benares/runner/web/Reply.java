package dev.benares.runner.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.report.json.Json;
import java.io.IOException;
import java.io.OutputStream;

/** An answer, whole. Users' text in it is escaped already. */
final class Reply {
    private static final int SLICE = 1 << 16;

    final int status;
    final String type;
    private final byte[] body;

    Reply(int status, String type, String body) {
        this.status = status;
        this.type = type;
        this.body = body.getBytes(UTF_8);
    }

    int length() {
        return body.length;
    }

    /** In slices, since the server copies all that it is given at once, for each reader. */
    void writeTo(OutputStream out) throws IOException {
        for (int at = 0; at < body.length; at += SLICE) {
            out.write(body, at, Math.min(SLICE, body.length - at));
        }
    }

    static Reply text(int status, String text) {
        return new Reply(status, "text/plain", text + "\n");
    }

    static Reply json(Object value) {
        return new Reply(200, "application/json", Json.text(value));
    }

    /** A file of the report, by its name. */
    static Reply file(String name, String content) {
        return new Reply(
                200,
                switch (name.replaceFirst(".*\\.", "")) {
                    case "svg" -> "image/svg+xml";
                    case "csv" -> "text/csv";
                    case "txt", "md", "tex" -> "text/plain";
                    default -> "text/html";
                },
                content);
    }
}
