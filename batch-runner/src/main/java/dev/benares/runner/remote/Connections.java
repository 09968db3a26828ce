package dev.benares.runner.remote;

import com.rabbitmq.client.BlockedListener;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.ShutdownSignalException;
import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.FileErrors;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.springframework.amqp.AmqpAuthenticationException;
import org.springframework.amqp.AmqpException;
import org.springframework.amqp.rabbit.connection.CachingConnectionFactory;
import org.springframework.amqp.rabbit.connection.Connection;

/**
 * The two connections to a broker. Under a disk or memory alarm it stops reading from a connection that publishes, so
 * messages go over one of their own, and everything else keeps its answers.
 */
final class Connections implements AutoCloseable {
    /** How soon a frozen worker's requests go to another. */
    private static final int HEARTBEAT_SECONDS = 5;

    private static final int TIMEOUT_MILLIS = 5000;

    private final CachingConnectionFactory factory;
    private volatile @Nullable Connection blocked;

    Connections(BrokerAddress address, Consumer<String> notices) {
        factory = new CachingConnectionFactory(client(address));
        factory.setCloseTimeout(TIMEOUT_MILLIS / 5);
        factory.addConnectionListener(connection -> {
            if (connection != null) {
                connection.addBlockedListener(new BlockedListener() {
                    @Override
                    public void handleBlocked(String reason) {
                        blocked = connection;
                        notices.accept("Waiting for the broker " + address + ", which takes no messages while it is "
                                + reason + ". Work goes on by itself once that is mended.");
                    }

                    @Override
                    public void handleUnblocked() {
                        blocked = null;
                    }
                });
            }
        });
    }

    CachingConnectionFactory factory() {
        return factory;
    }

    boolean isBlocked() {
        Connection connection = blocked;
        return connection != null && connection.isOpen();
    }

    private static ConnectionFactory client(BrokerAddress address) {
        ConnectionFactory client = new ConnectionFactory();
        // What the URL gives takes the place of these.
        Optional.ofNullable(address.user()).ifPresent(client::setUsername);
        Optional.ofNullable(address.password()).ifPresent(client::setPassword);
        try {
            if (address.uri().getScheme().equals("amqps")) {
                // Left to itself, the client would trust any certificate.
                client.useSslProtocol(SSLContext.getDefault());
                client.enableHostnameVerification();
            }
            client.setUri(address.uri());
            client.setHost(address.host());
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BadInputException("The broker URL " + address + " cannot be used. Write amqp://HOST:PORT/VHOST.");
        }
        client.setRequestedHeartbeat(HEARTBEAT_SECONDS);
        client.setConnectionTimeout(TIMEOUT_MILLIS);
        client.setChannelRpcTimeout(TIMEOUT_MILLIS);
        client.setAutomaticRecoveryEnabled(false);
        return client;
    }

    /** Says in one line why a broker could not be used. */
    static BadInputException refusal(BrokerAddress address, AmqpException failure) {
        List<Throwable> causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .toList();
        String advice;
        if (failure instanceof AmqpAuthenticationException) {
            advice =
                    "it refused the user or the password. Check them, or BENARES_BROKER_USER and BENARES_BROKER_PASSWORD.";
        } else if (causes.stream().anyMatch(SSLException.class::isInstance)) {
            advice = "TLS failed. Check the port and the certificate, or use amqp://.";
        } else if (causes.stream().anyMatch(ShutdownSignalException.class::isInstance)) {
            advice =
                    "it turned the connection down. Check the virtual host, the user's rights there, and whether it wants amqps://.";
        } else {
            advice = "no broker answers there. Start RabbitMQ, or check the URL.";
        }
        String reason = FileErrors.rootReason(failure).replaceFirst(".*reply-text=(.*?), class-id.*", "$1");
        return new BadInputException("Cannot connect to " + address + ": " + advice + " (" + reason + ")");
    }

    @Override
    public void close() {
        Connection stuck = blocked;
        if (stuck != null && stuck.getDelegate() != null) {
            // It would not hear a polite goodbye.
            stuck.getDelegate().abort(1);
        }
        factory.destroy();
    }
}
