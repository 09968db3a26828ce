package dev.benares;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Published figures, which are not part of the project. A test that needs them is skipped where they are absent. */
public final class Reference {
    private Reference() {}

    /** The rows after the header. */
    public static List<String[]> rows(String name) {
        Path file = Path.of(System.getProperty("benares.reference", "../../shared/reference"), name);
        // Where CI has the folder at all, a file that cannot be read is a failure.
        boolean required = System.getenv("BENARES_TEST_EVERYTHING") != null && Files.exists(Path.of("../../shared"));
        assumeTrue(required || Files.exists(file), "The reference data is absent: " + file);
        try (Stream<String> lines = Files.lines(file)) {
            return lines.skip(1).map(line -> line.split(",")).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
