package dev.benares.store;

import dev.benares.report.runs.BoardBatch;
import dev.benares.report.runs.Effort;
import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;
import dev.benares.report.runs.Verdict;
import dev.benares.core.moves.Words;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Reads a row of the table {@code run}. */
final class RunRow {
    private RunRow() {}

    /** Throws {@link IllegalArgumentException} if the row is damaged. */
    static Run read(ResultSet row, Map<String, BigInteger> shares) throws SQLException {
        BigInteger first = Columns.integer(row, "first_move");
        RunPlan plan = new RunPlan(
                row.getString("name"),
                new PuzzleSpec(
                        row.getString("puzzle"),
                        row.getInt("size"),
                        row.getString("rule"),
                        row.getInt("pegs"),
                        row.getString("own_start"),
                        row.getString("own_goal"),
                        row.getString("box")),
                Words.parse(SolvingMethod.class, row.getString("method")),
                Words.parse(StoreMode.class, row.getString("store")),
                row.getBoolean("replay_all"),
                new MoveRange(first, Columns.integer(row, "predicted")),
                row.getBoolean("whole"),
                row.getObject("boards") == null
                        ? null
                        : new BoardBatch(
                                row.getInt("boards"), row.getBoolean("lower_bound"), row.getString("boards_digest")));
        Families.of(plan.puzzle()).check(plan.puzzle());
        Effort effort = new Effort(
                row.getInt("attempts"),
                row.getInt("threads"),
                Columns.integer(row, "stored"),
                row.getInt("boards_done"),
                Columns.duration(row, "nanos"),
                Columns.duration(row, "cpu_nanos"),
                Columns.instantOrNull(row, "last_checkpoint"),
                shares);
        return new Run(
                row.getLong("id"),
                plan,
                Words.parse(RunStatus.class, row.getString("status")),
                Words.parse(Verdict.class, row.getString("verdict")),
                row.getString("failure"),
                Columns.stretch(row, new MoveRange(first, Columns.integer(row, "measured"))),
                effort);
    }


}
