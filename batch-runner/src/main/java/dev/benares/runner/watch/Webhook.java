package dev.benares.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.status.Event;
import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import dev.benares.runner.threads.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** POSTs each event as JSON. Any answer but a 2xx is a failure, a redirect too. */
public final class Webhook implements Receiver {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final int LONGEST_ON_DISCORD = 2000;
    private static final Set<Integer> BAD_EVENT = Set.of(400, 413, 415, 422);

    private final String address;

    /** Not a URI, which allows no underscore in a host's name. */
    private final URL url;

    public Webhook(String address) {
        this.address = address;
        try {
            this.url = new URL(address.strip());
            if (!address.strip().matches("(?i)https?://[^\\s/]\\S*")
                    || url.getHost().isEmpty()
                    || url.getPort() > 0xFFFF) {
                throw new MalformedURLException();
            }
        } catch (MalformedURLException e) {
            // Neither echoed nor kept as the cause: the URL is a secret.
            throw new BadInputException(
                    "The URL in --notify or BENARES_NOTIFY cannot be used. Give one that begins with https or http; a command goes in --notify-command.");
        }
    }

    /** Slack reads {@code text} and Discord {@code content}. In both, a run's name must not become a link or a mention. */
    private static byte[] body(Event event) {
        String content = event.text().replaceAll("[\\\\*_~`|\\[\\]<>]", "\\\\$0");
        return Json.text(StatusJson.of(event)
                        .with(
                                "text",
                                event.text()
                                        .replace("&", "&amp;")
                                        .replace("<", "&lt;")
                                        .replace(">", "&gt;"))
                        .with("content", content.substring(0, Math.min(content.length(), LONGEST_ON_DISCORD)))
                        .with("allowed_mentions", new Json().with("parse", List.of())))
                .getBytes(UTF_8);
    }

    @Override
    public Optional<Failure> deliver(Event event) {
        // A socket's own limit does not end an answer that comes a byte at a time.
        return CompletableFuture.supplyAsync(() -> post(body(event)), work -> Daemons.start("benares-webhook", work))
                .completeOnTimeout(
                        Failure.of("it did not answer in " + PATIENCE.toSeconds() + " s", Cause.RECEIVER),
                        PATIENCE.toSeconds(),
                        TimeUnit.SECONDS)
                .join();
    }

    private Optional<Failure> post(byte[] body) {
        try {
            HttpURLConnection connection = (HttpURLConnection) url.openConnection();
            connection.setInstanceFollowRedirects(false);
            connection.setConnectTimeout(2 * (int) PATIENCE.toMillis());
            connection.setReadTimeout(2 * (int) PATIENCE.toMillis());
            connection.setDoOutput(true);
            connection.setRequestProperty("Content-Type", "application/json");
            connection.setRequestProperty("User-Agent", "Benares");
            if (url.getUserInfo() != null) {
                String login = URLDecoder.decode(url.getUserInfo().replace("+", "%2B"), UTF_8);
                connection.setRequestProperty(
                        "Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
            }
            try (Closeable unused = connection::disconnect) {
                connection.getOutputStream().write(body);
                int status = connection.getResponseCode();
                return status / 100 == 2
                        ? Optional.empty()
                        : Optional.of(new Failure(
                                "it answered " + status,
                                BAD_EVENT.contains(status)
                                        ? Cause.EVENT
                                        : status == 500 ? Cause.UNKNOWN : Cause.RECEIVER,
                                retryAfter(connection)));
            }
        } catch (IOException | IllegalArgumentException e) {
            return Failure.of("it cannot be reached", Cause.RECEIVER);
        }
    }

    /** The header gives seconds, or a date. */
    private static Duration retryAfter(HttpURLConnection answer) {
        String header = String.valueOf(answer.getHeaderField("Retry-After")).strip();
        return Duration.ofMillis(
                header.matches("\\d{1,9}(\\.\\d+)?")
                        ? (long) Math.ceil(1000 * Double.parseDouble(header))
                        : Math.max(0, answer.getHeaderFieldDate("Retry-After", 0) - System.currentTimeMillis()));
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public String label() {
        return "the webhook";
    }
}
