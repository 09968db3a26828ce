package dev.benares.runner.remote;

import dev.benares.runner.store.AttemptId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.ImmediateRequeueAmqpException;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.core.MessageBuilder;
import org.springframework.amqp.core.MessageListener;
import org.springframework.amqp.core.QueueBuilder;
import org.springframework.amqp.core.QueueInformation;
import org.springframework.amqp.rabbit.core.RabbitAdmin;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.amqp.rabbit.listener.SimpleMessageListenerContainer;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/** One database's queues on a broker. A message may be lost or come twice: chunk rows decide what is done. */
public final class Broker implements AutoCloseable {

    private static final int MOST_SET_ASIDE = 1000;

    private final BrokerAddress address;
    private final Supplier<String> instance;
    private volatile String database;
    private final Connections connections;
    private final RabbitTemplate template;
    private final RabbitAdmin admin;
    private final Consumer<String> notices;
    private final Map<String, Runnable> subscriptions = new LinkedHashMap<>();
    private final List<SimpleMessageListenerContainer> listeners = new ArrayList<>();

    /** How the queue of requests stands. A worker's thread is a consumer. */
    public record Load(int consumers, long waiting) {}

    /** Connects, or says in one line why it cannot. A connection that is lost later is made again. */
    public Broker(BrokerAddress address, Supplier<String> instance, Consumer<String> notices) {
        this.address = address;
        this.instance = instance;
        this.database = instance.get();
        this.notices = notices;
        this.connections = new Connections(address, notices);
        this.template = new RabbitTemplate(connections.factory());
        template.setUsePublisherConnection(true);
        this.admin = new RabbitAdmin(connections.factory());
        try {
            declare();
        } catch (AmqpException e) {
            connections.close();
            throw Connections.refusal(address, e);
        }
    }

    public BrokerAddress address() {
        return address;
    }

    private String name(String purpose) {
        return "benares." + database + "." + purpose;
    }

    private static String repliesOf(AttemptId attempt) {
        return "replies." + attempt.run() + "." + attempt.number();
    }

    /** The type is named, since a virtual host may have another as its default. A queue goes once nobody has used it for a while. */
    private QueueBuilder queue(String purpose, Duration lifetime) {
        return QueueBuilder.durable(name(purpose))
                .withArgument("x-queue-type", "classic")
                .expires((int) lifetime.toMillis());
    }

    private void declare() {
        admin.declareQueue(queue("set-aside", Duration.ofDays(14))
                .maxLength(MOST_SET_ASIDE)
                .build());
        admin.declareQueue(queue("requests", Duration.ofDays(1))
                .deadLetterExchange("")
                .deadLetterRoutingKey(name("set-aside"))
                .build());
        subscriptions.keySet().stream()
                .filter(purpose -> purpose.startsWith("replies."))
                .forEach(purpose ->
                        admin.declareQueue(queue(purpose, Duration.ofMinutes(1)).build()));
    }

    /** Moves to the queues of the database's present name, which a restart of its server changes. Call it outside any transaction. */
    public void follow() {
        String now = instance.get();
        if (!now.equals(database)) {
            endListeners();
            database = now;
            load();
            subscriptions.values().forEach(Runnable::run);
        }
    }

    private void endListeners() {
        listeners.forEach(SimpleMessageListenerContainer::destroy);
        listeners.clear();
    }

    private void subscribe(String purpose, int threads, int prefetch, Consumer<byte[]> handler) {
        Runnable listening = () -> listen(name(purpose), threads, prefetch, handler);
        subscriptions.put(purpose, listening);
        load();
        listening.run();
    }

    /** Empty while the broker does not answer. Also declares the queues again, should a restart have lost them. */
    public Optional<Load> load() {
        try {
            declare();
            QueueInformation requests = admin.getQueueInfo(name("requests"));
            return Optional.ofNullable(requests)
                    .map(queue -> new Load(queue.getConsumerCount(), queue.getMessageCount()));
        } catch (AmqpException e) {
            return Optional.empty();
        }
    }

    /** Whether it has said that it takes no messages for now. */
    public boolean isBlocked() {
        return connections.isBlocked();
    }

    void send(ChunkRequest<Messages.Item> request) {
        send(name("requests"), json(Messages.encode(request, database)));
    }

    private static Message json(byte[] body) {
        return MessageBuilder.withBody(body).setContentType("application/json").build();
    }

    private void send(String queue, Message message) {
        if (isBlocked()) {
            // What is not answered in time is asked for again.
            return;
        }
        try {
            template.send("", queue, message);
        } catch (AmqpException e) {
            notices.accept("The broker did not take a message.");
        }
    }

    /**
     * Serves requests, each acknowledged only after {@code work} has returned. That throws {@link IllegalArgumentException}
     * to have a request set aside, {@link GiveBack} to leave it to another worker, and returns empty for one that is stale.
     */
    public void serve(int threads, Function<ChunkRequest<Messages.Item>, Optional<ChunkResponse>> work) {
        subscribe("requests", threads, 1, body -> {
            ChunkRequest<Messages.Item> request = Messages.request(body, database);
            AttemptId attempt = request.getItems().getItems().get(0).attempt();
            work.apply(request).ifPresent(response -> send(name(repliesOf(attempt)), json(Messages.encode(response))));
        });
    }

    /** The queue is the attempt's own, and goes a minute after it. */
    public void awaitReplies(AttemptId attempt, Consumer<ChunkResponse> replies) {
        subscribe(repliesOf(attempt), 1, 100, body -> replies.accept(Messages.response(body)));
    }

    void stopListening() {
        endListeners();
        subscriptions.clear();
    }

    private void listen(String queue, int threads, int prefetch, Consumer<byte[]> handler) {
        SimpleMessageListenerContainer container = new SimpleMessageListenerContainer(connections.factory());
        container.setQueueNames(queue);
        container.setConcurrentConsumers(threads);
        container.setPrefetchCount(prefetch);
        container.setDefaultRequeueRejected(false);
        container.setMissingQueuesFatal(false);
        container.setPossibleAuthenticationFailureFatal(false);
        container.setRecoveryInterval(1000);
        container.setReceiveTimeout(100);
        container.setMessageListener((MessageListener) message -> {
            try {
                handler.accept(message.getBody());
            } catch (IllegalArgumentException e) {
                notices.accept("Set a message aside, in " + name("set-aside") + ": " + e.getMessage() + ".");
                send(
                        name("set-aside"),
                        MessageBuilder.fromMessage(message)
                                .setHeader("reason", String.valueOf(e.getMessage()))
                                .build());
            } catch (GiveBack e) {
                throw new ImmediateRequeueAmqpException(e);
            }
        });
        container.afterPropertiesSet();
        container.start();
        listeners.add(container);
    }

    /** This worker cannot do a request now, and another should. */
    public static final class GiveBack extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void close() {
        stopListening();
        connections.close();
    }
}
