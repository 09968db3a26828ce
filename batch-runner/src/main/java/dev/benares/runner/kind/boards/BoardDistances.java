package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.ShortestSearch;
import dev.benares.report.runs.BoardResult;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lengths of shortest solutions, for commands that have no database. */
public final class BoardDistances {
    private final BoardSolver solver;

    /** {@code remarks} is told when tables must be built first. */
    public BoardDistances(Path cacheFolder, Consumer<String> remarks) {
        this.solver = new BoardSolver(
                new PatternTableCache(cacheFolder),
                fraction -> remarks.accept("Building pattern tables. They are cached for next time."),
                () -> false);
    }

    /** Null if the board is unsolvable, has more than 16 cells, or takes more than {@code mostNodes}. */
    public @Nullable Long between(Board board, Board goal, long mostNodes) {
        BoardTask task = new BoardTask("", board, goal, null);
        if (!task.getsShortest()) {
            return null;
        }
        long[] looks = {0};
        BoardResult result = solver.goOn(
                new BoardResult(task, false, null, ShortestSearch.State.START, Duration.ZERO),
                () -> ++looks[0] > mostNodes >> 15);
        BigInteger length = result.measured();
        return length == null ? null : Long.valueOf(length.longValue());
    }
}
