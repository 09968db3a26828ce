package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The migrations that move rows, on PostgreSQL. {@link ReleasesTest} has them on files. */
@Tag("campaign")
class ServerUpgradeIT extends ProductTest {
    private static final File RELEASE = new File("src/test/releases/0.1.0");

    @Test
    void theFirstReleasesBoardsResumeToTheResultThatItCameTo() throws IOException {
        try (ZipFile backup = new ZipFile(new File(RELEASE, "backup.zip"))) {
            Files.copy(backup.getInputStream(backup.entries().nextElement()), benares.file());
        }
        Product server = new Product(folder.resolve("server")).onPostgres();
        DriverManagerDataSource target = new DriverManagerDataSource(server.server());
        Flyway.configure()
                .placeholders(Map.of("blob", "BYTEA", "seed", "unused"))
                .dataSource(target)
                .target("5")
                .load()
                .migrate();
        JdbcTemplate from =
                new JdbcTemplate(new DriverManagerDataSource("jdbc:h2:file:" + benares.database(), "sa", ""));
        for (String table : List.of("run", "attempt", "board")) {
            String rows = "SELECT * FROM " + table + " WHERE " + (table.equals("run") ? "id" : "run_id")
                    + " IN (SELECT id FROM run WHERE name = 'boards')";
            for (Map<String, Object> row : from.queryForList(rows)) {
                new JdbcTemplate(target)
                        .update(
                                "INSERT INTO " + table + " (" + String.join(", ", row.keySet()) + ") VALUES (?"
                                        + ", ?".repeat(row.size() - 1) + ")",
                                row.values().toArray());
            }
        }

        server.ok("verify boards");
        JsonNode now = server.json("resume boards").get(0);
        JsonNode then = new JsonMapper()
                .readTree(new File(RELEASE, "resumed.json")).values().stream()
                        .filter(run -> fields(run, "name").equals("boards"))
                        .findFirst()
                        .orElseThrow();
        assertThat(fields(now, "status", "measured", "checksum"))
                .isEqualTo(fields(then, "status", "measured", "checksum"));
        assertThat(now.findValues("tiles")).isNotEmpty().isEqualTo(then.findValues("tiles"));
    }
}
