package dev.benares.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.cli.Product;
import dev.benares.runner.cli.Servers;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("campaign")
class CrashCampaignIT {
    @AfterEach
    void releaseServers() throws IOException {
        Servers.release();
    }

    @Test
    void aShortCampaignLosesNothing(@TempDir Path folder) {
        assertThat(new CrashCampaign(folder, 20_270_104, Product::new).run(20))
                .containsKeys(
                        CrashCampaign.Moment.MIGRATION,
                        CrashCampaign.Moment.COMMIT,
                        CrashCampaign.Moment.START_UP,
                        CrashCampaign.Moment.SMALL_RUNS);
    }

    @Test
    void norDoesOneOnPostgres(@TempDir Path folder) {
        assertThat(new CrashCampaign(folder, 20_270_105, path -> new Product(path).onPostgres()).run(9))
                .containsKeys(CrashCampaign.Moment.MIGRATION, CrashCampaign.Moment.COMMIT);
    }
}
