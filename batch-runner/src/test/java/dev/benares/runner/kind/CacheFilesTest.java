package dev.benares.runner.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.runner.database.file.Scratch;
import dev.benares.runner.settings.SearchRoom;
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
        Files.createDirectory(folder.resolve("other.scratch-17"));
        assertThatThrownBy(() -> CacheFiles.write(file, 1, out -> {
                    out.write(8);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(Files.readAllBytes(file)).hasSize(9).startsWith(7);
        try (Scratch living = Scratch.beside(folder.resolve("third"))) {
            CacheFiles.prune(new SearchRoom(folder, null, 0));
            assertThat(folder.toFile().listFiles())
                    .containsExactlyInAnyOrder(file.toFile(), living.resolve("").toFile());
        }
    }
}
