package dev.benares.runner.cli;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.logging.LogFactory;

/** Makes Ctrl-Z wait for the end of a transaction and give up the database, so that a suspended process blocks nobody. */
final class Suspension implements AutoCloseable {
    private static final Set<Database> OPEN = ConcurrentHashMap.newKeySet();
    private static final AtomicBoolean SERVING = new AtomicBoolean();
    private static volatile boolean wanted;

    private final Database database;

    Suspension(Database database) {
        this.database = database;
        OPEN.add(database);
    }

    /** Java's only way to catch these signals is unofficial, and so is reached by name. */
    static void install() {
        try {
            handle("TSTP", Suspension::suspend);
            handle("CONT", () -> wanted = false);
        } catch (ReflectiveOperationException e) {
            LogFactory.getLog(Suspension.class).info("This system has no Ctrl-Z to catch", e);
        }
    }

    private static void handle(String name, Runnable action) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        signal.getMethod("handle", signal, handler)
                .invoke(
                        null,
                        signal.getConstructor(String.class).newInstance(name),
                        Proxy.newProxyInstance(
                                handler.getClassLoader(), new Class<?>[] {handler}, (self, method, arguments) -> {
                                    action.run();
                                    return null;
                                }));
    }

    private static void suspend() {
        // A second Ctrl-Z, typed while the first is being served, must not suspend it again later.
        if (!SERVING.compareAndSet(false, true)) {
            return;
        }
        wanted = true;
        List<Hold> holds = OPEN.stream().map(Database::standAside).toList();
        try {
            if (wanted) {
                // Java cannot stop itself. The wait ends when the process is continued.
                new ProcessBuilder(
                                "/bin/sh",
                                "-c",
                                "kill -STOP " + ProcessHandle.current().pid())
                        .start()
                        .onExit()
                        .join();
            }
        } catch (IOException e) {
            LogFactory.getLog(Suspension.class).info("Cannot suspend", e);
        } finally {
            SERVING.set(false);
            holds.forEach(Hold::close);
        }
    }

    @Override
    public void close() {
        OPEN.remove(database);
    }
}
