package dev.benares.runner.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.Words;
import dev.benares.report.json.Json;
import dev.benares.runner.kind.Span;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The two messages, and their one version so far. */
public final class Messages {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 16;

    private Messages() {}

    /**
     * Work for one thread.
     *
     * @param range in the units of the run's kind
     * @param time how long to search boards before answering
     */
    public record Request(String database, long run, int attempt, Span range, Duration time) {
        public byte[] encode() {
            return bytes(new Json()
                    .with("version", VERSION)
                    .with("database", database)
                    .with("run", run)
                    .with("attempt", attempt)
                    .with("first", range.first())
                    .with("count", range.count())
                    .with("millis", time.toMillis()));
        }

        /** Throws {@link IllegalArgumentException} with the reason. */
        public static Request decode(byte[] body) {
            return parse(
                    body,
                    json -> new Request(
                            json.required("database").stringValue(),
                            json.required("run").longValue(),
                            json.required("attempt").intValue(),
                            rangeOf(json),
                            Duration.ofMillis(json.required("millis").longValue())));
        }
    }

    /** What a worker made of a request. */
    public enum Outcome {
        /** It is committed, by this worker or another. */
        DONE,
        /** Some of its boards need more time. */
        UNFINISHED,
        MISMATCH,
        FAILED
    }

    /** A worker's answer, sent after its commit. {@code elapsed} is zero where there was nothing to do. */
    public record Reply(Span range, Outcome outcome, Duration elapsed, String detail) {
        public byte[] encode() {
            return bytes(new Json()
                    .with("version", VERSION)
                    .with("first", range.first())
                    .with("count", range.count())
                    .with("outcome", Words.of(outcome))
                    .with("nanos", elapsed.toNanos())
                    .with("detail", detail));
        }

        /** Throws {@link IllegalArgumentException} with the reason. */
        public static Reply decode(byte[] body) {
            return parse(
                    body,
                    json -> new Reply(
                            rangeOf(json),
                            Words.parse(Outcome.class, json.required("outcome").stringValue()),
                            Duration.ofNanos(json.required("nanos").longValue()),
                            json.required("detail").stringValue()));
        }
    }

    private static byte[] bytes(Json json) {
        return Json.text(json).getBytes(UTF_8);
    }

    private static Span rangeOf(JsonNode json) {
        return new Span(
                new BigInteger(json.required("first").stringValue()),
                new BigInteger(json.required("count").stringValue()));
    }

    private static <T> T parse(byte[] body, Function<JsonNode, T> read) {
        if (body.length > MAX_BYTES) {
            throw new IllegalArgumentException("it has " + body.length + " bytes");
        }
        try {
            JsonNode json = Json.parse(new String(body, UTF_8));
            if (json.required("version").intValue() != VERSION) {
                throw new IllegalArgumentException(
                        "it is of version " + json.get("version") + ", and this Benares reads " + VERSION);
            }
            return read.apply(json);
        } catch (JacksonException | NullPointerException e) {
            throw new IllegalArgumentException("it is not the JSON that Benares sends", e);
        }
    }
}
