package dev.benares.runner.database;

import static java.util.Objects.requireNonNull;

import dev.benares.report.json.Json;
import java.util.List;
import java.util.Map;
import org.apache.commons.logging.LogFactory;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Migration 14 rewrites the formulas of runs and schedules so that they keep their meaning. It is never edited. */
final class FormulasMigration extends NumberedMigration {
    FormulasMigration() {
        super("14", "formulas");
    }

    @Override
    public void migrate(Context context) {
        JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        List<String> formulas = jdbc.sql("SELECT DISTINCT own_prediction FROM run WHERE own_prediction IS NOT NULL")
                .query((row, number) -> row.getString(1))
                .list();
        for (String formula : formulas) {
            String rewritten = Format12Formula.rewritten(formula);
            if (!rewritten.equals(formula)) {
                jdbc.sql("UPDATE run SET own_prediction = ? WHERE own_prediction = ?")
                        .params(rewritten, formula)
                        .update();
            }
        }
        for (Map<String, Object> row :
                jdbc.sql("SELECT id, command FROM schedule").query().listOfRows()) {
            jdbc.sql("UPDATE schedule SET command = ? WHERE id = ?")
                    .params(rewrittenRequest(String.valueOf(row.get("command"))), requireNonNull(row.get("id")))
                    .update();
        }
    }

    private static String rewrittenRequest(String stored) {
        try {
            JsonNode request = Json.parse(stored);
            JsonNode before = request.deepCopy();
            if (request.path("options").path("predict") instanceof ArrayNode formulas) {
                for (int i = 0; i < formulas.size(); i++) {
                    if (formulas.get(i).isString()) {
                        formulas.set(
                                i, Format12Formula.rewritten(formulas.get(i).stringValue()));
                    }
                }
            }
            return request.equals(before) ? stored : request.toString();
        } catch (JacksonException e) {
            LogFactory.getLog(FormulasMigration.class)
                    .info("A damaged schedule stays as it is, and is named as damaged", e);
            return stored;
        }
    }
}
