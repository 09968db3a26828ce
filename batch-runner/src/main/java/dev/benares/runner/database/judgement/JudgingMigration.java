package dev.benares.runner.database.judgement;

import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Judges every stored series as this version does. It has no version of its own, so Flyway runs it after all the others, on the tables
 * as this code knows them; and again whenever the {@code format} has changed.
 */
public record JudgingMigration(int format) implements JavaMigration {
    @Override
    public @Nullable MigrationVersion getVersion() {
        return null;
    }

    @Override
    public String getDescription() {
        return "judgement";
    }

    @Override
    public Integer getChecksum() {
        return format;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        new Rulings(new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true))).judgeAll();
    }
}
