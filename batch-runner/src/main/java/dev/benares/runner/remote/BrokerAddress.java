package dev.benares.runner.remote;

import dev.benares.core.moves.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** Where a broker is, and the way in. Its {@code toString} is fit to print: it never holds a password. */
public record BrokerAddress(
        URI uri, @Nullable String user, @Nullable String password) {
    public static BrokerAddress of(String text, @Nullable String user, @Nullable String password) {
        String advice =
                "That broker URL cannot be used. Write amqp://HOST:PORT, and give BENARES_BROKER_USER and BENARES_BROKER_PASSWORD.";
        try {
            // A lone slash would name the virtual host "", which nobody means.
            URI uri = new URI(text.replaceFirst("/$", ""));
            if (uri.getHost() == null || !("amqp".equals(uri.getScheme()) || "amqps".equals(uri.getScheme()))) {
                throw new BadInputException(advice);
            }
            return new BrokerAddress(uri, user, password);
        } catch (URISyntaxException e) {
            // Neither echoed nor given as the cause: it may hold a password.
            throw new BadInputException(advice);
        }
    }

    @Override
    public String toString() {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort())
                + uri.getRawPath();
    }
}
