package dev.benares.runner.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who may ask. Without a token the server is on loopback, and the Host header keeps out pages that have rebound a name to it. */
final class AccessCheck {
    private static final Pattern OWN_HOST =
            Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1\\])(:\\d{1,5})?");

    private final @Nullable String token;

    AccessCheck(@Nullable String token) {
        this.token = token;
    }

    Optional<Reply> refusal(HttpExchange exchange) {
        if (token == null
                && !OWN_HOST.matcher(
                                requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), ""))
                        .matches()) {
            return Optional.of(Reply.text(
                    403, "This page answers to localhost only. To reach it by another name, set BENARES_SERVE_TOKEN."));
        } else if (!Set.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", "GET, HEAD");
            return Optional.of(Reply.text(405, "This page is read-only."));
        } else if (token != null
                && !exchange.getRequestURI().getRawPath().equals("/healthz")
                && !MessageDigest.isEqual(offered(exchange).getBytes(UTF_8), token.getBytes(UTF_8))) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"Benares\", charset=\"UTF-8\"");
            return Optional.of(
                    Reply.text(401, "Give the token as the password, with any user name, or as a bearer token."));
        }
        return Optional.empty();
    }

    private static String offered(HttpExchange exchange) {
        String[] words = requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "")
                .split(" ", 2);
        try {
            return words.length < 2
                    ? ""
                    : words[0].equalsIgnoreCase("Basic")
                            ? new String(Base64.getDecoder().decode(words[1]), UTF_8).replaceFirst("[^:]*:", "")
                            // The server reads a header's bytes as Latin-1, and clients send a token's as UTF-8.
                            : new String(words[1].getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }
}
