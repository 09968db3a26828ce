package dev.benares.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.cli.Needs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("campaign")
class PowerCutsIT {
    private static final Path JAR = Path.of("target/benares.jar").toAbsolutePath();

    @TempDir
    private Path folder;

    @BeforeAll
    static void needsStrace() {
        Needs.program("strace");
    }

    @ParameterizedTest
    @EnumSource
    void noCutLosesWhatWasReported(PowerCuts.Scene scene) throws IOException {
        assertThat(new PowerCuts(JAR, folder, 20_270_106).run(scene, 20, call -> true))
                .isEmpty();
    }

    @Test
    void aDiskThatIgnoresSyncsIsFoundOut() throws IOException {
        assertThat(new PowerCuts(JAR, folder, 1)
                        .run(PowerCuts.Scene.REUSED_SPACE, 10, call -> !(call instanceof Call.Sync)))
                .isNotEmpty();
    }
}
