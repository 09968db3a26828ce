package dev.benares.runner.remote;

import java.util.List;
import java.util.function.Consumer;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkMessageChannelItemWriter;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.core.MessagingTemplate;
import org.springframework.messaging.support.GenericMessage;

/**
 * Spring Batch Integration's remote chunking writer. It numbers and sends each request, counts those in flight, and takes
 * the workers' responses. It would count a duplicate too, so it is given only the first response to each request.
 */
final class RequestWriter extends ChunkMessageChannelItemWriter<List<Messages.Errand>> {
    private final DirectChannel replies = new DirectChannel();

    RequestWriter(Consumer<ChunkRequest<Messages.Errand>> sender) {
        DirectChannel requests = new DirectChannel();
        requests.subscribe(message -> {
            ChunkRequest<?> request = (ChunkRequest<?>) message.getPayload();
            Messages.Errand item =
                    (Messages.Errand) ((List<?>) request.getItems().getItems().get(0)).get(0);
            sender.accept(new ChunkRequest<>(
                    request.getSequence(), Chunk.of(item), request.getJobInstanceId(), request.getStepContribution()));
        });
        setMessagingOperations(new MessagingTemplate(requests));
        setReplyChannel(replies);
        // Its own wait for room never looks for a stop, so the reader waits instead.
        setThrottleLimit(Long.MAX_VALUE);
    }

    /** The step commits once for all of them, and each is answered on its own. */
    @Override
    public void write(Chunk<? extends List<Messages.Errand>> chunk) throws Exception {
        for (List<Messages.Errand> items : chunk) {
            for (Messages.Errand item : items) {
                super.write(Chunk.of(List.of(item)));
            }
        }
    }

    int inFlight() {
        return localState.getExpecting();
    }

    /** Returns what the worker contributed. Throws if the response is of another job, or says that the worker's handler failed. */
    ExitStatus take(ChunkResponse response) {
        replies.send(new GenericMessage<>(response));
        getNextResult();
        return getStepContributions().iterator().next().getExitStatus();
    }

    /** With nothing in flight there is nothing to wait for, and a pause must not wait. */
    @Override
    public ExitStatus afterStep(StepExecution execution) {
        return execution.getExitStatus();
    }
}
