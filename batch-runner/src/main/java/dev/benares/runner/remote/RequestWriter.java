package dev.benares.runner.remote;

import java.util.List;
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
 * Spring Batch Integration's remote chunking writer. It sends each request, counts those in flight, and takes their replies.
 * It would take any reply for progress, so it is given only those that have been matched.
 */
final class RequestWriter extends ChunkMessageChannelItemWriter<List<Messages.Request>> {
    private final DirectChannel replies = new DirectChannel();

    RequestWriter(Broker broker) {
        DirectChannel requests = new DirectChannel();
        requests.subscribe(message -> ((ChunkRequest<?>) message.getPayload())
                .getItems()
                .forEach(item -> broker.send((Messages.Request) ((List<?>) item).get(0))));
        setMessagingOperations(new MessagingTemplate(requests));
        setReplyChannel(replies);
        // Its own wait for room never looks for a stop, so the reader waits instead.
        setThrottleLimit(Long.MAX_VALUE);
    }

    /** The step commits once for all of them, and each is answered on its own. */
    @Override
    public void write(Chunk<? extends List<Messages.Request>> chunk) throws Exception {
        for (List<Messages.Request> requests : chunk) {
            for (Messages.Request request : requests) {
                super.write(Chunk.of(List.of(request)));
            }
        }
    }

    int inFlight() {
        return localState.getExpecting();
    }

    void answered() {

        replies.send(new GenericMessage<>(
                new ChunkResponse(0, localState.getJobInstanceId(), localState.createStepContribution())));
        getNextResult();
        // It would keep every reply until the step ends.
        getStepContributions();
    }

    /** With nothing in flight there is nothing to wait for; after a pause, nothing worth it. */
    @Override
    public ExitStatus afterStep(StepExecution execution) {
        return execution.getExitStatus();
    }
}
