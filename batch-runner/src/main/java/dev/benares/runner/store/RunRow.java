package dev.benares.runner.store;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.Words;
import dev.benares.core.proof.Proof;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Effort;
import dev.benares.core.runs.Extent;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.SearchEffort;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.Totals;
import dev.benares.core.runs.Verdict;
import dev.benares.core.runs.Workload;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/** Reads a row of the table {@code run}. */
final class RunRow {
    private RunRow() {}

    /** Throws {@link IllegalArgumentException} if the row is damaged. */
    static Run read(ResultSet row, StoredKinds kinds, Map<String, BigInteger> shares) throws SQLException {

        RunPlan plan = new RunPlan(
                row.getString("name"),
                kinds.labelOf(String.valueOf(row.getString("kind"))),
                new PuzzleSpec(
                        row.getString("puzzle"),
                        row.getInt("size"),
                        row.getString("rule"),
                        row.getInt("pegs"),
                        row.getString("own_start"),
                        row.getString("own_goal"),
                        row.getString("box"),
                        row.getString("arcs")),
                row.getString("method"),
                Words.parse(StoreMode.class, row.getString("store")),
                row.getBoolean("replay_all"),
                Columns.integer(row, "first_move"),
                Columns.integer(row, "predicted"),
                row.getBoolean("whole"),
                Words.parse(Basis.class, String.valueOf(row.getString("basis"))),
                row.getObject("boards") == null
                        ? Workload.UNITS
                        : new Workload.Parts(
                                row.getInt("boards"), row.getBoolean("lower_bound"), row.getString("boards_digest")),
                new Extent(
                        Columns.integerOrNull(row, "extent"),
                        Columns.integerOrNull(row, "asked_count"),
                        row.getString("own_prediction"),
                        row.getBoolean("prove")));
        Families.of(plan.puzzle()).check(plan.puzzle());
        kinds.checkRow(plan, row);
        Effort effort = new Effort(
                row.getInt("attempts"),
                row.getInt("threads"),
                Columns.integer(row, "stored"),
                row.getInt("boards_done"),
                Columns.duration(row, "nanos"),
                Columns.duration(row, "cpu_nanos"),
                Columns.instantOrNull(row, "last_checkpoint"),
                shares,
                new SearchEffort(
                        row.getInt("search_size"),
                        row.getLong("search_nodes"),
                        Columns.duration(row, "search_nanos"),
                        row.getLong("proof_lines"),
                        row.getString("proof_hash") == null
                                ? null
                                : new Proof(Columns.integerOrNull(row, "proof_bound"), row.getString("proof_hash"))),
                row.getString("setting"),
                row.getObject("over_memory", Long.class));
        return new Run(
                row.getLong("id"),
                plan,
                Words.parse(RunStatus.class, row.getString("status")),
                Words.parse(Verdict.class, row.getString("verdict")),
                row.getString("failure"),
                row.getString("damage"),
                new Totals(
                        Columns.integer(row, "measured"),
                        Checksum.parse(row.getString("checksum")),
                        Columns.integer(row, "played_singly")),
                effort,
                null,
                null);
    }
}
