package dev.benares.runner.store;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.runs.Figures;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The words in which events tell of a run. They need little of its row, the rest of which may be damaged.
 *
 * @param status as it is stored
 */
record RunNews(
        long id,
        String label,
        String status,
        boolean proving,
        BigInteger measured,
        @Nullable BigInteger predicted) {
    static RunNews read(Database database, long run) {
        return database.sql(
                        "SELECT status, proving, name, puzzle, size, method, measured, predicted FROM run WHERE id = ?",
                        run)
                .query((row, number) -> new RunNews(
                        run,
                        run + " ("
                                + requireNonNullElse(
                                        row.getString("name"), row.getString("puzzle") + ", size " + row.getInt("size"))
                                + (SolvingMethod.COMPOSED.toString().equals(row.getString("method"))
                                        ? ", composed)"
                                        : ")"),
                        row.getString("status"),
                        row.getBoolean("proving"),
                        Columns.integer(row, "measured"),
                        Columns.integerOrNull(row, "predicted")))
                .single();
    }

    String of(Transition transition) {
        String count = Figures.count(measured);
        return (proving ? "The proof of run " : "Run ") + label + " "
                + switch (transition) {
                    case COMPLETED, DISPUTED, PROOF_DROPPED -> "completed: " + count + " measured.";
                    case INTERRUPTED ->
                        "was interrupted" + (proving ? "" : ", with " + count + " saved") + ". 'benares resume " + id
                                + "' goes on.";
                    case OVER_BUDGET -> "is over its budget.";
                    case MENDING -> "is being mended.";
                    default -> transition.event() + ".";
                };
    }

    String mismatch() {
        return "Run " + label + " differs from its prediction: " + Figures.count(measured) + " measured, "
                + (predicted == null ? "no count" : Figures.count(predicted)) + " predicted.";
    }
}
