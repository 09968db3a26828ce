package dev.benares.runner.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFilesTest {
    @TempDir
    private Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndRemovesOnlyWhatDeadProcessesLeft() throws IOException {
        Path file = folder.resolve("table");
        CacheFiles.write(file, 1, out -> out.write(7));
        Files.createFile(folder.resolve("other.partial-999999999"));
        Path living = Files.createFile(
                folder.resolve("other.partial-" + ProcessHandle.current().pid()));
        assertThatThrownBy(() -> CacheFiles.write(file, 1, out -> {
                    out.write(8);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(Files.readAllBytes(file)).hasSize(9).startsWith(7);
        assertThat(folder.toFile().listFiles()).containsExactlyInAnyOrder(file.toFile(), living.toFile());
    }
}
