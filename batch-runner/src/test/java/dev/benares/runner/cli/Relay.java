package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** Passes loopback connections on to a test server, and can let those that are open die without a word. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Set<Socket> silent = ConcurrentHashMap.newKeySet();

    private volatile String cue = "";

    Relay(int serverPort) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                inBackground(() -> pass(client, server));
                inBackground(() -> pass(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** The next connection to send this is the one to die. */
    void silenceOn(String text) {
        cue = text;
    }

    private boolean pass(Socket from, Socket to) throws IOException {
        byte[] bytes = new byte[1 << 16];
        for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
            if (!cue.isEmpty() && new String(bytes, 0, count, UTF_8).contains(cue)) {
                cue = "";
                silent.addAll(List.of(from, to));
            }
            if (!silent.contains(from)) {
                to.getOutputStream().write(bytes, 0, count);
            }
        }
        if (!silent.contains(from)) {
            to.close();
        }
        return true;
    }

    boolean hasSilenced() {
        return !silent.isEmpty();
    }

    /** It ends when its socket is closed. */
    private static void inBackground(Callable<Boolean> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
