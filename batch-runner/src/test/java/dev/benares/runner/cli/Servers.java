package dev.benares.runner.cli;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;

/** The PostgreSQL and RabbitMQ that {@code .ci/servers} started on loopback. */
public final class Servers {
    private static final String FOLDER = System.getenv("BENARES_TEST_SERVERS");

    private static FileLock taken;

    private final Properties addresses = new Properties();

    private Servers() {
        try (Reader in = Files.newBufferedReader(Path.of(FOLDER, "servers.properties"))) {
            addresses.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static boolean areRunning() {
        return FOLDER != null;
    }

    public static Servers get() {
        if (!areRunning()) {
            Needs.that(false, "PostgreSQL and RabbitMQ are not running. See docs/cluster.md for how to start them.");
        }
        take();
        return new Servers();
    }

    /** Some tests restart the servers, so the tests of two processes never use them at once. */
    private static synchronized void take() {
        if (taken == null) {
            taken = Uncheck.get(() -> FileChannel.open(
                            Path.of(FOLDER, "in-use"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                    .lock());
        }
    }

    /** At the end of a test. */
    public static synchronized void release() throws IOException {
        if (taken != null) {
            taken.channel().close();
            taken = null;
        }
    }

    public String broker() {
        return addresses.getProperty("broker");
    }

    String newDatabase() {
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        Product.sql(url("postgres"), "CREATE DATABASE " + name);
        return url(name);
    }

    private String url(String database) {
        return addresses.getProperty("postgres") + database + addresses.getProperty("credentials");
    }

    /** Does one of the actions of {@code .ci/servers}. */
    void control(String action) {
        try (Child script = Child.start(List.of("../.ci/servers", action, FOLDER), Path.of(FOLDER, "none"))) {
            script.finish().expect(0);
        }
    }
}
