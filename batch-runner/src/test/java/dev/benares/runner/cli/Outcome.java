package dev.benares.runner.cli;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command printed, and how it ended. */
public record Outcome(int exitCode, String out, String err) {
    private static final JsonMapper JSON = new JsonMapper();

    public Outcome expect(int expected) {
        if (exitCode != expected) {
            throw new AssertionError("Exit " + exitCode + ", not " + expected + ":\n" + out + err);
        }
        return this;
    }

    public JsonNode json() {
        return JSON.readTree(out);
    }
}
