package dev.benares.runner.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.Checksum;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Migration 16 gives the record of each proof a checksum. It is never edited. */
final class ProofSealsMigration extends NumberedMigration {
    ProofSealsMigration() {
        super("16", "proof seals");
    }

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.batchUpdate(
                "UPDATE run SET proof_seal = ? WHERE id = ?",
                jdbc.query(
                        "SELECT id, proof_bound, proof_hash FROM run WHERE proof_hash IS NOT NULL AND proof_seal IS NULL",
                        (row, number) -> new Object[] {
                            Checksum.of((row.getString("proof_bound") + "\n" + row.getString("proof_hash"))
                                            .getBytes(UTF_8))
                                    .toString(),
                            row.getLong("id")
                        }));
    }
}
