package dev.benares.runner.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.report.json.Json;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.kind.Span;
import dev.benares.runner.store.AttemptId;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInstance;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Spring Batch Integration's requests and responses as they cross the broker: small versioned JSON, without the step's execution. */
public final class Messages {
    private static final int VERSION = 2;
    private static final int MAX_BYTES = 1 << 16;

    private Messages() {}

    /** What a request asks for. */
    public sealed interface Errand {
        /** The name of the queue that its reply goes to, after the database's. */
        String replies();
    }

    /**
     * A whole run, for one thread.
     *
     * @param time how long to work on it before answering
     */
    public record Visit(String replies, long run, Terms terms, Duration time) implements Errand {}

    /** Part of a run, for one thread.
     *
     * @param range in the units of the run's kind
     * @param time how long to search boards before answering
     */
    public record Item(AttemptId attempt, Span range, Duration time) implements Errand {
        @Override
        public String replies() {
            return repliesOf(attempt);
        }
    }

    static String repliesOf(AttemptId attempt) {
        return "replies." + attempt.run() + "." + attempt.number();
    }

    /** How an item ended. It is the exit code of the worker's contribution to the step. */
    public enum Outcome {
        /** It is committed, by this worker or another. The description is the nanoseconds that it took. */
        DONE,
        /** Some of its boards need more time. */
        UNFINISHED,
        /** Its attempt is over, so nobody waits for an answer. */
        STALE,
        MISMATCH,
        FAILED
    }

    public static byte[] encode(ChunkRequest<Errand> request, String database) {
        Json json = head(request.getSequence(), request.getJobInstanceId()).with("database", database);
        if (request.getItems().getItems().get(0) instanceof Visit visit) {
            Terms terms = visit.terms();
            return bytes(json.with("replies", visit.replies())
                    .with("run", visit.run())
                    .with("millis", visit.time().toMillis())
                    .with("checkpoint", terms.checkpoint().toMillis())
                    .with(
                            "budget",
                            terms.budget() == null ? null : terms.budget().toMillis())
                    .with("budgeted", terms.budgeted())
                    .with("prove", terms.prove())
                    .with("alone", terms.alone())
                    .with("brief", terms.brief()));
        }
        Item item = (Item) request.getItems().getItems().get(0);
        return bytes(json.with("run", item.attempt().run())
                .with("attempt", item.attempt().number())
                .with("first", item.range().first())
                .with("count", item.range().count())
                .with("part", item.range().part())
                .with("millis", item.time().toMillis()));
    }

    /** Throws {@link IllegalArgumentException} with the reason. */
    static ChunkRequest<Errand> request(byte[] body, String database) {
        if (!parse(body, json -> json.required("database").stringValue()).equals(database)) {
            throw new IllegalArgumentException("it is for another database");
        }
        return parse(
                body,
                json -> new ChunkRequest<>(
                        json.required("sequence").intValue(),
                        Chunk.of(errandOf(json)),
                        json.required("job").longValue(),
                        contributionTo(json)));
    }

    private static Errand errandOf(JsonNode json) {
        long run = json.required("run").longValue();
        Duration time = Duration.ofMillis(json.required("millis").longValue());
        if (json.has("replies")) {
            return new Visit(
                    json.required("replies").stringValue(),
                    run,
                    new Terms(
                            1,
                            Duration.ofMillis(json.required("checkpoint").longValue()),
                            json.hasNonNull("budget")
                                    ? Duration.ofMillis(json.required("budget").longValue())
                                    : null,
                            json.required("budgeted").booleanValue(),
                            json.required("prove").booleanValue(),
                            json.required("alone").booleanValue(),
                            json.required("brief").booleanValue()),
                    time);
        }
        return new Item(
                new AttemptId(run, json.required("attempt").intValue()),
                new Span(
                        new BigInteger(json.required("first").stringValue()),
                        new BigInteger(json.required("count").stringValue()),
                        json.required("part").stringValue()),
                time);
    }

    static byte[] encode(ChunkResponse response) {
        ExitStatus status = response.getStepContribution().getExitStatus();
        return bytes(head(response.getSequence(), response.getJobInstanceId())
                .with("successful", response.isSuccessful())
                .with("message", response.getMessage())
                .with("outcome", status.getExitCode())
                .with("description", status.getExitDescription())
                .with("written", response.getStepContribution().getWriteCount()));
    }

    /** Throws {@link IllegalArgumentException} with the reason. */
    static ChunkResponse response(byte[] body) {
        return parse(body, json -> {
            StepContribution contribution = contributionTo(json);
            contribution.setExitStatus(new ExitStatus(
                    json.required("outcome").stringValue(),
                    json.required("description").stringValue()));
            contribution.incrementWriteCount(json.required("written").longValue());
            return new ChunkResponse(
                    json.required("successful").booleanValue(),
                    json.required("sequence").intValue(),
                    json.required("job").longValue(),
                    contribution,
                    json.required("message").asString(""));
        });
    }

    private static Json head(int sequence, long job) {
        return new Json().with("version", VERSION).with("sequence", sequence).with("job", job);
    }

    private static StepContribution contributionTo(JsonNode message) {
        return stepOf(message.required("job").longValue()).createStepContribution();
    }

    /** Stands for a step of a job that is known by its number alone. */
    static StepExecution stepOf(long job) {
        return new StepExecution(
                0, "chunks", new JobExecution(job, new JobInstance(job, "solve"), new JobParameters()));
    }

    private static byte[] bytes(Json json) {
        return Json.text(json).getBytes(UTF_8);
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
