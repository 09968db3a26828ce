package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Access;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.FileDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class FileUpgradeTest extends ProductTest {
    @Test
    void aFileIsNotUpgradedUnderAnOlderProcess() throws IOException {
        try (ZipFile backup = new ZipFile("src/test/releases/0.2.0/backup.zip")) {
            Files.copy(backup.getInputStream(backup.entries().nextElement()), benares.file());
        }
        try (FileDatabase older = FileDatabase.of(DatabaseFile.at(benares.location()), Access.WORK, notice -> {})) {
            for (Holdable kind : List.of(Holdable.RUN, Holdable.SCHEDULER)) {
                try (Hold unused =
                        older.tryHold(kind, kind == Holdable.RUN ? 2 : 0).orElseThrow()) {
                    assertThat(benares.run("runs").expect(3).err()).contains("An older Benares is working on");
                }
            }
        }
        assertThat(folder.toFile().list()).noneMatch(name -> name.contains("format"));
        assertThat(benares.run("runs").expect(0).err()).contains("Upgrading");
    }
}
