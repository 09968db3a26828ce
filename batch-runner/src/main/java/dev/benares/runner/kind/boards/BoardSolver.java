package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.SlideReferee;
import dev.benares.core.puzzle.slide.construction.Construction;
import dev.benares.core.puzzle.slide.search.SearchPart;
import dev.benares.core.puzzle.slide.search.SearchState;
import dev.benares.core.puzzle.slide.search.ShortestSearch;
import dev.benares.core.runs.BoardResult;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;

/** Works in slices on the searches of one run's boards, each with the tables that suit it. Any thread may call it. */
final class BoardSolver {
    /** How often {@code auto} thinks again, in nodes. */
    private static final long BETWEEN_CHOICES = 1 << 17;

    private final PatternTableCache cache;
    private final PatternTableCache.Building building;
    private final Map<List<Object>, HeuristicChoice> choices = new ConcurrentHashMap<>();

    BoardSolver(PatternTableCache cache, PatternTableCache.Building building) {
        this.cache = cache;
        this.building = building;
    }

    /** A slice, and the time that it searched for. */
    record Timed(SearchState.Slice slice, Duration elapsed) {}

    /** Does a board that needs no search, or gives a search its first bound. Empty once that is done. */
    static Optional<BoardResult> withoutSearch(BoardResult board) {
        if (board.search().bound() > 0) {
            return Optional.empty();
        }
        BoardTask task = board.task();
        Stopwatch watch = new Stopwatch();
        if (!task.isSolvable()) {
            return Optional.of(new BoardResult(task, true, null, SearchState.START, watch.elapsed()));
        }
        if (!task.getsShortest()) {
            return Optional.of(
                    refereed(task, Construction.solve(task.board(), task.goal()), SearchState.START, watch.elapsed()));
        }
        SearchState bounded = new SearchState((int) task.lowerBound(), SearchState.START.parts(), 0, null);
        return bounded.bound() == 0
                ? Optional.empty()
                : Optional.of(new BoardResult(task, false, null, bounded, watch.elapsed()));
    }

    /** Empty if the building of its tables was given up. */
    Optional<Timed> slice(BoardResult board, SearchPart part, int boardsAfter, LongPredicate enough) {
        BoardTask task = board.task();
        SearchState state = board.search();
        HeuristicChoice choice = choiceFor(task.goal());
        // What a probe finds depends on its tables, and the answer must not depend on when those were changed.
        Heuristic asked = task.heuristic() == Heuristic.AUTO && part.isProbe() ? Heuristic.LARGE : task.heuristic();
        boolean auto = asked == Heuristic.AUTO;
        Heuristic heuristic = auto ? choice.choose(state, boardsAfter) : asked;
        LongPredicate outgrown = nodes -> nodes % BETWEEN_CHOICES == 0
                && heuristic
                        != choice.choose(
                                new SearchState(state.bound(), state.parts(), state.nodes() + nodes, heuristic),
                                boardsAfter);
        return cache.get(task.goal(), heuristic, building).map(tables -> {
            Stopwatch watch = new Stopwatch();
            SearchState.Slice slice =
                    ShortestSearch.slice(task, tables, state.bound(), part, auto ? enough.or(outgrown) : enough);
            choice.note(slice.nodes());
            if (slice.rest().stream().anyMatch(SearchPart::isSolution)) {
                choice.noteFinished();
            }
            return new Timed(slice, watch.elapsed());
        });
    }

    private HeuristicChoice choiceFor(Board goal) {
        return choices.computeIfAbsent(
                List.of(goal.box(), goal.blank()),
                unused -> new HeuristicChoice(heuristic -> cache.cost(goal, heuristic) / building.threads()));
    }

    /** The board after a slice. The referee replays a solution. */
    static BoardResult after(BoardResult board, Timed timed) {
        SearchState state = board.search().after(board.task(), timed.slice());
        Duration elapsed = board.elapsed().plus(timed.elapsed());
        byte[] moves = state.solution();
        return moves == null
                ? new BoardResult(board.task(), false, null, state, elapsed)
                : refereed(board.task(), moves, state, elapsed);
    }

    private static BoardResult refereed(BoardTask task, byte[] moves, SearchState search, Duration elapsed) {
        SlideReferee.replay(task, moves);
        return new BoardResult(task, true, moves, search, elapsed);
    }
}
