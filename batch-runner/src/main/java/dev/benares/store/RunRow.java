package dev.benares.store;

import dev.benares.catalog.Puzzles;
import dev.benares.engine.PuzzleSpec;
import dev.benares.engine.SolvingMethod;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Words;
import dev.benares.runs.BoardBatch;
import dev.benares.runs.Effort;
import dev.benares.runs.Run;
import dev.benares.runs.RunPlan;
import dev.benares.runs.RunStatus;
import dev.benares.runs.StoreMode;
import dev.benares.runs.Verdict;
import dev.benares.slide.Box;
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
        checkPuzzle(plan);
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

    private static void checkPuzzle(RunPlan plan) {
        PuzzleSpec puzzle = plan.puzzle();
        if (!List.of("hanoi", "rings", "slide").contains(puzzle.family())) {
            throw new IllegalArgumentException("'" + puzzle.family() + "' is not a puzzle");
        }
        if (puzzle.box() == null) {
            Puzzles.count(puzzle);
        } else {
            Box.parse(puzzle.box());
        }
    }
}
