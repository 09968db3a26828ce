package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;

/** A command that serves the live page on a free port of loopback, inside the test's process. */
final class Served implements AutoCloseable {
    private final Signals signals = new Signals();
    private final CompletableFuture<Outcome> command;
    private final int port = freePort();

    /** The line ends with the option that takes the port. */
    Served(Product product, String line) {
        command =
                CompletableFuture.supplyAsync(() -> product.run(signals, line, port), work -> new Thread(work).start());
        Child.await(
                "the server",
                () -> command.isDone() || ask("GET /healthz", "Host: localhost").startsWith("HTTP/1.1 200"));
    }

    static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String url() {
        return "http://127.0.0.1:" + port + "/";
    }

    String get(String path) {
        return ask("GET " + path, "Host: localhost:" + port);
    }

    /** The whole answer, head and all; empty if there is no server. */
    String ask(String request, String... headers) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers) + "\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    @Override
    public void close() {
        signals.pause().request();
        command.join().expect(0);
    }
}
