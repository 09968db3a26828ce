package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.search.SearchState;
import dev.benares.core.runs.BoardResult;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lengths of shortest solutions, for commands that have no database. */
public final class BoardDistances {
    /** How many will be asked for is not known. */
    private static final int BOARDS_TO_COME = 10;

    private final BoardSolver solver;

    /** {@code remarks} is told when tables must be built first. */
    public BoardDistances(Path cacheFolder, Consumer<String> remarks) {
        this.solver = new BoardSolver(
                new PatternTableCache(cacheFolder),
                new PatternTableCache.Building(Runtime.getRuntime().availableProcessors(), done -> {
                    remarks.accept("Building pattern tables. They are cached for next time.");
                    return true;
                }));
    }

    /** Null if the board is unsolvable, has more than 16 cells, or takes more than {@code mostNodes}. */
    public @Nullable Long between(Board board, Board goal, long mostNodes) {
        BoardTask task = new BoardTask("", board, goal, null);
        if (!task.getsShortest() || !task.isSolvable()) {
            return null;
        }
        BoardResult result = new BoardResult(task, false, null, SearchState.START, Duration.ZERO);
        while (!result.isDone() && result.search().nodes() < mostNodes) {
            long left = mostNodes - result.search().nodes();
            result = BoardSolver.after(
                    result,
                    solver.slice(result, result.search().parts().get(0), BOARDS_TO_COME, nodes -> nodes >= left)
                            .orElseThrow());
        }
        BigInteger length = result.measured();
        return length == null ? null : Long.valueOf(length.longValue());
    }
}
