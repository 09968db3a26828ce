package dev.benares.runner.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Gives each test a folder and a database of its own. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
public abstract class ProductTest {
    @TempDir
    protected Path folder;

    protected Product benares;

    @BeforeEach
    final void chooseDatabase() {
        benares = newProduct(folder.resolve("db"));
    }

    @AfterEach
    final void releaseServers() throws IOException {
        Servers.release();
    }

    protected Product newProduct(Path database) {
        return new Product(database);
    }

    /** Some fields of a JSON object, joined by spaces. */
    protected static String fields(JsonNode object, String... names) {
        return Arrays.stream(names)
                .map(object::required)
                .map(value -> value.isString() ? value.asString() : value.toString())
                .collect(Collectors.joining(" "));
    }

    protected static BigInteger measured(JsonNode run) {
        return new BigInteger(run.required("measured").stringValue());
    }
}
