package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Construction;
import dev.benares.core.puzzle.slide.PatternTables;
import dev.benares.core.puzzle.slide.ShortestSearch;
import dev.benares.core.puzzle.slide.SlideReferee;
import dev.benares.report.runs.BoardResult;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Works on one board by the method that suits it, and has the referee replay the solution. */
final class BoardSolver {
    /** A board that takes more than this, about a tenth of a second, is worth the full tables. */
    private static final long NODES_WITHOUT_TABLES = 2_000_000;

    private final PatternTableCache cache;
    private final DoubleConsumer buildProgress;
    private final BooleanSupplier giveUpBuilding;

    BoardSolver(PatternTableCache cache, DoubleConsumer buildProgress, BooleanSupplier giveUpBuilding) {
        this.cache = cache;
        this.buildProgress = buildProgress;
        this.giveUpBuilding = giveUpBuilding;
    }

    BoardResult goOn(BoardResult before, BooleanSupplier enough) {
        BoardTask task = before.task();
        Stopwatch watch = new Stopwatch();
        if (!task.isSolvable()) {
            return new BoardResult(task, true, null, before.search(), watch.elapsed());
        } else if (!task.getsShortest()) {
            return refereed(task, Construction.solve(task.board(), task.goal()), before.search(), watch.elapsed());
        }
        boolean easy = before.search().nodes() < NODES_WITHOUT_TABLES;
        Optional<PatternTables> tables = easy
                ? Optional.of(cache.atHand(task.goal()))
                : cache.full(task.goal(), fraction -> {
                    buildProgress.accept(fraction);
                    return !giveUpBuilding.getAsBoolean();
                });
        if (tables.isEmpty()) {
            return before;
        }
        Stopwatch searching = new Stopwatch();
        ShortestSearch search = new ShortestSearch(task, tables.get());
        long budget = easy ? NODES_WITHOUT_TABLES - before.search().nodes() : Long.MAX_VALUE;
        ShortestSearch.State state =
                search.goOn(before.search(), () -> search.nodes() >= budget || enough.getAsBoolean());
        Duration elapsed = before.elapsed().plus(searching.elapsed());
        if (state.solved()) {
            return refereed(task, state.moves(), state, elapsed);
        }
        BoardResult unfinished = new BoardResult(task, false, null, state, elapsed);
        return enough.getAsBoolean() ? unfinished : goOn(unfinished, enough);
    }

    private static BoardResult refereed(BoardTask task, byte[] moves, ShortestSearch.State search, Duration elapsed) {
        SlideReferee.replay(task, moves);
        return new BoardResult(task, true, moves, search, elapsed);
    }
}
