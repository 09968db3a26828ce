package dev.benares.runner.remote;

import dev.benares.runner.database.DatabaseException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.integration.chunk.ChunkMessageChannelItemWriter;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.core.MessagingTemplate;
import org.springframework.messaging.support.GenericMessage;

/**
 * Spring Batch Integration's writer for remote chunking. It makes a request of each chunk, counts those in flight, and takes their
 * responses. It would count a duplicate and wait for ever for a lost one, so it is given exactly one response to each.
 */
final class RequestWriter extends ChunkMessageChannelItemWriter<Messages.Item> {
    private final DirectChannel responses = new DirectChannel();
    private final BlockingQueue<Answer> answers = new LinkedBlockingQueue<>();

    private record Answer(ChunkRequest<?> request, List<Messages.Item> items, Optional<Messages.Reply> reply) {}

    RequestWriter(Workers workers, String queue, Supplier<Duration> time) {
        DirectChannel requests = new DirectChannel();
        requests.subscribe(message -> {
            ChunkRequest<?> request = (ChunkRequest<?>) message.getPayload();
            List<Messages.Item> items = request.getItems().getItems().stream()
                    .map(Messages.Item.class::cast)
                    .toList();
            long job = request.getStepContribution()
                    .getStepExecution()
                    .getJobExecution()
                    .getId();
            workers.send(queue, job, time.get(), items, reply -> answers.add(new Answer(request, items, reply)));
        });
        setMessagingOperations(new MessagingTemplate(requests));
        setReplyChannel(responses);
        // Its own wait for room never looks for a stop, so the reader waits instead.
        setThrottleLimit(Long.MAX_VALUE);
    }

    int inFlight() {
        return localState.getExpecting();
    }

    /** Hands on the answers that have come, after waiting so long for the first. A lost request has none. True if all are answered. */
    boolean takeAnswers(Duration wait, BiConsumer<List<Messages.Item>, Optional<Messages.Done>> taker) {
        try {
            for (Answer answer = answers.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
                    answer != null;
                    answer = answers.poll()) {
                ChunkRequest<?> request = answer.request();
                responses.send(new GenericMessage<>(new ChunkResponse(
                        request.getSequence(), request.getJobInstanceId(), request.getStepContribution())));
                getNextResult();
                // It would keep every response until the step ends.
                getStepContributions();

                taker.accept(answer.items(), doneOf(answer.reply()));
            }
            return inFlight() == 0;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Throws if the worker has failed. */
    private static Optional<Messages.Done> doneOf(Optional<Messages.Reply> reply) {
        if (reply.orElse(null) instanceof Messages.Failed failed) {
            throw new DatabaseException(failed.reason());
        }
        return reply.map(Messages.Done.class::cast);
    }

    /** On a restart it would wait for the answers to a dead manager's requests. The chunk rows say what came of those. */
    @Override
    public void open(ExecutionContext context) {}

    /** The reader has waited for all that is worth waiting for. */
    @Override
    public ExitStatus afterStep(StepExecution step) {
        return step.getExitStatus();
    }
}
