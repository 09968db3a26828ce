package dev.benares.runner.remote;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.benares.runner.kind.Span;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.store.AttemptId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What crosses the broker: small versioned JSON. Spring Batch's own requests and responses would drag a whole step execution along. */
public final class Messages {
    private static final int VERSION = 3;
    private static final int MAX_BYTES = 1 << 16;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    private Messages() {}

    /**
     * A chunk for one thread of a worker: a part of a run, a large run, or some small ones.
     *
     * @param replies the queue that its replies go to
     * @param job the id of the manager's job execution
     * @param time how long to work on it before answering
     */
    public record Request(int number, String replies, long job, Duration time, List<Item> items) {}

    /** What a request asks for. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "item")
    public sealed interface Item {}

    /** Some units of a run whose attempt is the manager's. */
    public record Part(AttemptId attempt, Span span) implements Item {}

    /**
     * A run that the worker is to hold.
     *
     * @param failedAttempt the one that the manager knows of, or 0. A run that has failed since is not tried again.
     */
    public record WholeRun(long run, int failedAttempt, Scale scale, Allowance allowance) implements Item {}

    /** What a worker says of a request. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "reply")
    sealed interface Reply {
        int request();
    }

    /** It renews the request's lease. */
    record AtWork(int request) implements Reply {}

    /** Whatever it did is committed. A run that has no outcome is unfinished. */
    record Done(int request, Places.Worker by, Duration took, Map<Long, RunOutcome> outcomes) implements Reply {}

    record Failed(int request, String reason) implements Reply {}

    public static byte[] encode(Object message, String database) {
        return JSON.writeValueAsBytes(
                Map.of("version", VERSION, "database", database, "message", JSON.valueToTree(message)));
    }

    /** Throws {@link IllegalArgumentException} with the reason. */
    static <T> T decode(byte[] body, String database, Class<T> type) {
        if (body.length > MAX_BYTES) {
            throw new IllegalArgumentException("it has " + body.length + " bytes");
        }
        try {
            JsonNode json = JSON.readTree(body);
            if (json.required("version").intValue() != VERSION) {
                throw new IllegalArgumentException(
                        "it is of version " + json.get("version") + ", and this Benares reads " + VERSION);
            } else if (!json.required("database").stringValue().equals(database)) {
                throw new IllegalArgumentException("it is for another database");
            }
            return requireNonNull(JSON.treeToValue(json.required("message"), type));
        } catch (JacksonException | NullPointerException e) {
            throw new IllegalArgumentException("it is not the JSON that Benares sends", e);
        }
    }
}
