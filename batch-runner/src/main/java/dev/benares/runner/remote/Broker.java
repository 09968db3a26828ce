package dev.benares.runner.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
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

/** One database's queues on a broker. A message may be lost or come twice: chunk rows decide what is done. */
public final class Broker implements AutoCloseable {

    /** The queue that all workers take from. Each also has one of its own, for the runs whose journals it has. */
    public static final String REQUESTS = "requests";

    private static final int MOST_SET_ASIDE = 1000;

    private final BrokerAddress address;
    private final Supplier<String> instance;
    private volatile String database;
    private final Connections connections;
    private final RabbitTemplate template;
    private final RabbitAdmin admin;
    private final Consumer<String> notices;
    private final Map<String, Runnable> subscriptions = new LinkedHashMap<>();
    private final Map<String, SimpleMessageListenerContainer> listeners = new HashMap<>();

    /** How a queue of requests stands. A worker's thread is a consumer. */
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
        admin.declareQueue(queue(REQUESTS, Duration.ofDays(1))
                .deadLetterExchange("")
                .deadLetterRoutingKey(name("set-aside"))
                .build());
        subscriptions.keySet().stream()
                .filter(purpose -> !purpose.equals(REQUESTS))
                .forEach(purpose ->
                        admin.declareQueue(queue(purpose, Duration.ofMinutes(1)).build()));
    }

    /** Moves to the queues of the database's present name, which a restart of its server changes. Call it outside any transaction. */
    public void follow() {
        String now = instance.get();
        if (!now.equals(database)) {
            endListeners();
            database = now;
            load(REQUESTS);
            subscriptions.values().forEach(Runnable::run);
        }
    }

    private void endListeners() {
        listeners.values().forEach(SimpleMessageListenerContainer::destroy);
        listeners.clear();
    }

    private void subscribe(String purpose, int threads, int prefetch, Consumer<byte[]> handler) {
        Runnable listening = () -> listen(purpose, threads, prefetch, handler);
        subscriptions.put(purpose, listening);
        load(REQUESTS);
        listening.run();
    }

    /** Empty while the broker does not answer. A look at the common queue declares all of them again, should a restart have lost them. */
    public Optional<Load> load(String purpose) {
        try {
            if (purpose.equals(REQUESTS)) {
                declare();
            }
            QueueInformation requests = admin.getQueueInfo(name(purpose));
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

    /** That of one worker. It outlasts a restart of the worker, under the same name. */
    static String queueOf(String worker) {
        return "worker." + UUID.nameUUIDFromBytes(worker.getBytes(UTF_8));
    }

    /** The message is a request or a reply. */
    <T> void send(String purpose, T message) {
        publish(
                name(purpose),
                MessageBuilder.withBody(Messages.encode(message, database))
                        .setContentType("application/json")
                        .build());
    }

    private void publish(String queue, Message message) {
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
     * to have a request set aside, and {@link GiveBack} to leave it to another worker.
     */
    void serve(String purpose, int threads, Function<Messages.Request, Messages.Reply> work) {
        subscribe(purpose, threads, 1, body -> {
            Messages.Request request = Messages.decode(body, database, Messages.Request.class);
            send(request.replies(), work.apply(request));
        });
    }

    /** The queue goes a minute after its last listener. */
    void awaitReplies(String purpose, Consumer<Messages.Reply> replies) {
        subscribe(purpose, 1, 100, body -> replies.accept(Messages.decode(body, database, Messages.Reply.class)));
    }

    private void listen(String purpose, int threads, int prefetch, Consumer<byte[]> handler) {
        SimpleMessageListenerContainer container = new SimpleMessageListenerContainer(connections.factory());
        container.setQueueNames(name(purpose));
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
                publish(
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
        listeners.put(purpose, container);
    }

    /** This worker cannot do a request now, and another should. */
    public static final class GiveBack extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void close() {
        endListeners();
        connections.close();
    }
}
