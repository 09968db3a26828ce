package dev.benares.runner.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Hold;
import dev.benares.runner.threads.Daemons;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The JDK's own HTTP server. It never interrupts a thread, which would close the database file, and has no way to serve a file. */
public final class WebServer implements AutoCloseable {
    private static final int SHORTEST_TOKEN = 12;

    /** Slow readers keep answers in memory. Those who share one count once. */
    private static final long MOST_BYTES_UNDER_WAY = Runtime.getRuntime().maxMemory() / 8;

    private final List<Reply> underWay = new ArrayList<>();
    private final HttpServer server;
    private final AccessCheck access;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("benares-web"));

    private volatile Function<URI, Reply> answers =
            uri -> Reply.text(503, "Benares is starting, and has not opened its database yet.");

    /** Takes the port at once, so that one that cannot be had is refused before anything else is done. */
    public WebServer(String address, int port, @Nullable String token) {
        if (port < 0 || port > 0xFFFF) {
            throw new BadInputException("There is no port " + port + ". Choose from 1 to 65535, or 0 for any.");
        }
        if (token != null && token.length() < SHORTEST_TOKEN) {
            throw new BadInputException(
                    "BENARES_SERVE_TOKEN is too easy to guess. Give it " + SHORTEST_TOKEN + " characters or more.");
        }
        // By default it waits for a slow client for ever, and takes any number of them.
        Map.of(
                        "sun.net.httpserver.maxReqTime",
                        "10",
                        "sun.net.httpserver.maxRspTime",
                        "60",
                        "jdk.httpserver.maxConnections",
                        "200",
                        "sun.net.httpserver.nodelay",
                        "true")
                .forEach(System::setProperty);
        try {
            InetAddress host = InetAddress.getByName(address);
            if (token == null && !host.isLoopbackAddress()) {
                throw new BadInputException("Others can reach " + address
                        + ", so it needs a token. Put a long random one in BENARES_SERVE_TOKEN, or leave --bind out.");
            }
            this.server = HttpServer.create(new InetSocketAddress(host, port), 0);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot listen on " + address + ", port " + port + ": " + FileErrors.rootReason(e)
                            + ". Choose another port, or an address of this machine.",
                    e);
        }
        this.access = new AccessCheck(token);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                Reply reply = admit(access.refusal(exchange).orElseGet(() -> answers.apply(exchange.getRequestURI())));
                try {
                    send(reply, exchange);
                } finally {
                    release(reply);
                }
            }
        });
        // Started now, since one that never was keeps its port when it is stopped.
        server.start();
    }

    public String url() {
        String host = server.getAddress().getAddress().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host.replaceFirst("^(0:)+", "::") + "]" : host) + ":"
                + server.getAddress().getPort() + "/";
    }

    /** Until the hold is closed. After that the site leaves its database alone. */
    public Hold serve(LiveSite site, Consumer<String> log) {
        site.warmUp();
        answers = site::answer;
        log.accept("Serving " + url());
        return site::close;
    }

    private synchronized Reply admit(Reply wanted) {
        boolean fits = wanted.length() < 1 << 16
                || underWay.contains(wanted)
                || underWay.stream().distinct().mapToLong(Reply::length).sum() < MOST_BYTES_UNDER_WAY;
        Reply reply = fits ? wanted : Reply.text(503, "Too many large answers are under way. Ask again in a moment.");
        underWay.add(reply);
        return reply;
    }

    private synchronized void release(Reply reply) {
        underWay.remove(reply);
    }

    private static void send(Reply reply, HttpExchange exchange) throws IOException {
        Map.of(
                        "Content-Type",
                        reply.type + "; charset=utf-8",
                        "Cache-Control",
                        "no-store",
                        "X-Content-Type-Options",
                        "nosniff",
                        "X-Frame-Options",
                        "DENY",
                        "Referrer-Policy",
                        "no-referrer")
                .forEach(exchange.getResponseHeaders()::set);

        boolean empty = exchange.getRequestMethod().equals("HEAD") || reply.length() == 0;
        exchange.sendResponseHeaders(reply.status, empty ? -1 : reply.length());
        if (!empty) {
            reply.writeTo(exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
