package dev.benares.runner.cli;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A receiver of notices on loopback, which can be made to refuse them or to hang. */
final class Hook implements AutoCloseable {
    static final String SECRET = "s3cret-path";

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<JsonNode> accepted = new CopyOnWriteArrayList<>();
    private final AtomicInteger calls = new AtomicInteger();
    private volatile ToIntFunction<JsonNode> status = notice -> 200;

    Hook() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/" + SECRET, exchange -> {
            JsonNode notice = new JsonMapper().readTree(exchange.getRequestBody());
            int answer = status.applyAsInt(notice);
            if (answer == 429) {
                exchange.getResponseHeaders().set("Retry-After", "0.2");
            }
            if (answer == 200) {
                accepted.add(notice);
            }
            calls.incrementAndGet();
            if (answer > 0) {
                exchange.sendResponseHeaders(answer, -1);
                exchange.close();
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + SECRET;
    }

    /** 0 never answers. */
    void answer(int code) {
        answer(notice -> code);
    }

    void answer(ToIntFunction<JsonNode> rule) {
        status = rule;
    }

    int calls() {
        return calls.get();
    }

    List<String> accepted(String field) {
        return accepted.stream()
                .map(notice -> notice.required(field).asString())
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
