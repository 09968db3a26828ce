package dev.benares.runner.cli;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.UUID;

/** The PostgreSQL and RabbitMQ that {@code .ci/servers} started on loopback. */
public final class Servers {
    private static final String FOLDER = System.getenv("BENARES_TEST_SERVERS");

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
        return new Servers();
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
