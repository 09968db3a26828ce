package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;

/** Skips a test whose program or server is absent, except in CI, where that is a failure. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String absence) {
        if (System.getenv("BENARES_TEST_EVERYTHING") != null) {
            assertThat(present).withFailMessage(absence).isTrue();
        }
        assumeTrue(present, absence);
    }

    public static File program(String name) {
        Optional<File> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        that(found.isPresent(), name + " is not installed");
        return found.orElseThrow();
    }
}
