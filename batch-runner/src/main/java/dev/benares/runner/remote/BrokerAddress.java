package dev.benares.runner.remote;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.settings.Settings;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a broker is, and the way in. Its {@code toString} is fit to print: it never holds a password. */
public record BrokerAddress(
        URI uri,
        String host,
        @Nullable String user,
        @Nullable String password) {
    public static BrokerAddress of(String text, Settings settings) {
        return of(
                text,
                settings.get("BENARES_BROKER_USER").orElse(null),
                settings.get("BENARES_BROKER_PASSWORD").orElse(null));
    }

    public static BrokerAddress of(String text, @Nullable String user, @Nullable String password) {
        String advice =
                "That broker URL cannot be used. Write amqp://HOST:PORT, and give BENARES_BROKER_USER and BENARES_BROKER_PASSWORD.";
        try {
            // A lone slash would name the virtual host "", which nobody means.
            Matcher host =
                    Pattern.compile("//(?:[^/]*@)?([^/:?@]*)[^/@]*(?:/|$)").matcher(text);
            String name = host.find() && host.group(1).contains("_") ? host.group(1) : null;
            // A URI allows no underscore in a host's name, where Docker does.
            String plain =
                    name == null ? text : text.substring(0, host.start(1)) + "host" + text.substring(host.end(1));
            URI uri = new URI(plain.replaceFirst("/$", ""));
            if (uri.getHost() == null || !("amqp".equals(uri.getScheme()) || "amqps".equals(uri.getScheme()))) {
                throw new BadInputException(advice);
            }
            return new BrokerAddress(uri, requireNonNullElse(name, uri.getHost()), user, password);
        } catch (URISyntaxException e) {
            // Neither echoed nor given as the cause: it may hold a password.
            throw new BadInputException(advice);
        }
    }

    @Override
    public String toString() {
        return uri.getScheme() + "://" + host + (uri.getPort() < 0 ? "" : ":" + uri.getPort()) + uri.getRawPath();
    }
}
