package dev.benares.jobs;

import dev.benares.broker.Broker;
import dev.benares.broker.Messages;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.integration.chunk.ChunkMessageChannelItemWriter;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.core.MessagingTemplate;

/**
 * Spring Batch Integration's remote chunking writer, sending JSON, and without its count of replies. That count takes a
 * duplicate for progress, never sends a lost request again, waits without looking for a stop, and after a crash waits
 * for a backlog that is gone. {@link Outstanding} matches replies to ranges instead.
 */
final class RequestWriter extends ChunkMessageChannelItemWriter<Messages.Request> {
    RequestWriter(Broker broker) {
        DirectChannel requests = new DirectChannel();
        requests.subscribe(message -> ((ChunkRequest<?>) message.getPayload())
                .getItems()
                .forEach(item -> broker.send((Messages.Request) item)));
        setMessagingOperations(new MessagingTemplate(requests));
        setReplyChannel(new DirectChannel());
        setThrottleLimit(Long.MAX_VALUE);
    }

    @Override
    public void open(ExecutionContext context) {
        // No backlog is taken over: the ranges that have no chunk row are simply sent again.
    }

    @Override
    public void update(ExecutionContext context) {
        // And so none is saved.
    }

    @Override
    public ExitStatus afterStep(StepExecution execution) {
        return execution.getExitStatus();
    }
}
