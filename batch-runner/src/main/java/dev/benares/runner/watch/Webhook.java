package dev.benares.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import dev.benares.report.status.Event;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** POSTs each event as JSON. Any answer but a 2xx is a failure, a redirect too. */
public final class Webhook implements Receiver {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final String address;
    private final HttpRequest.Builder request;
    private final Supplier<HttpClient> client = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build());

    public Webhook(String url) {
        this.address = url;
        try {
            URI uri = URI.create(url.strip());
            this.request = HttpRequest.newBuilder(uri).timeout(PATIENCE).header("Content-Type", "application/json");
            if (uri.getUserInfo() != null) {
                request.header(
                        "Authorization",
                        "Basic "
                                + Base64.getEncoder()
                                        .encodeToString(uri.getUserInfo().getBytes(UTF_8)));
            }
        } catch (IllegalArgumentException e) {
            // Neither echoed nor kept as the cause: the URL is a secret.
            throw new BadInputException(
                    "The URL in --notify or BENARES_NOTIFY cannot be used. Give one like https://hooks.example/benares; a command goes in --notify-command.");
        }
    }

    @Override
    public Optional<String> deliver(Event event) {
        // Slack-style hooks read <...> as a link or a mention, and a run's name must stay text.
        Json notice = StatusJson.of(event)
                .with(
                        "text",
                        event.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
        CompletableFuture<HttpResponse<Void>> answer = client.get()
                .sendAsync(
                        request.copy()
                                .POST(HttpRequest.BodyPublishers.ofString(Json.text(notice)))
                                .build(),
                        HttpResponse.BodyHandlers.discarding());
        try {
            // The request's own limit ends with the answer's head.
            int status = answer.copy()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .statusCode();
            return status / 100 == 2 ? Optional.empty() : Optional.of("it answered " + status);
        } catch (CompletionException e) {
            answer.cancel(true);
            return Optional.of(
                    e.getCause() instanceof TimeoutException || e.getCause() instanceof HttpTimeoutException
                            ? "it did not answer in " + PATIENCE.toSeconds() + " s"
                            : "it cannot be reached");
        }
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
