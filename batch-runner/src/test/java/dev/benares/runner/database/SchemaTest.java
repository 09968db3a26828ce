package dev.benares.runner.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.cli.ProductTest;
import org.junit.jupiter.api.Test;

class SchemaTest extends ProductTest {
    @Test
    void theVersionIsThatOfTheLastMigration() {
        benares.ok("runs");
        assertThat(benares.sql("SELECT MAX(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\""))
                .containsExactly(Integer.toString(Schema.VERSION));
    }

    @Test
    void everyMigrationIsSafeToRepeat() {
        benares.ok("solve hanoi --disks 4");
        benares.sql("DELETE FROM \"flyway_schema_history\" WHERE \"version\" IS NOT NULL");
        assertThat(benares.ok("verify 1")).contains("75616c77");
        assertThat(benares.sql("SELECT COUNT(\"version\") FROM \"flyway_schema_history\""))
                .containsExactly(Integer.toString(Schema.VERSION));
    }

    @Test
    void aCopyBetweenDatabasesLeavesOutNoTableOfOurs() {
        benares.ok("runs");
        assertThat(
                        benares.sql(
                                "SELECT LOWER(table_name) FROM information_schema.tables WHERE table_schema = 'PUBLIC' AND table_type = 'BASE TABLE'"))
                .filteredOn(table -> !table.matches("flyway_.*|scheduled_tasks|queue_seed"))
                .containsExactlyInAnyOrderElementsOf(TableCopy.TABLES);
    }

    @Test
    void aNewFileIsSmall() {
        benares.ok("db");
        assertThat(benares.file().toFile().length()).isLessThan(300_000);
    }
}
