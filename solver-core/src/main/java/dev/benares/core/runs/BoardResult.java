package dev.benares.core.runs;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.SlideReferee;
import dev.benares.core.puzzle.slide.Solvability;
import dev.benares.core.puzzle.slide.search.SearchState;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has become of one board. Its solution is replayed whenever its tiles are asked for. */
public final class BoardResult {
    private final BoardTask task;
    private final byte @Nullable [] moves;
    private final boolean done;
    private final SearchState search;
    private final Duration elapsed;

    /** {@code moves} is null for a board that is unsolvable, or not done. */
    public BoardResult(BoardTask task, boolean done, byte @Nullable [] moves, SearchState search, Duration elapsed) {
        this.task = task;
        this.done = done;
        this.moves = moves;
        this.search = search;
        this.elapsed = elapsed;
    }

    public BoardTask task() {
        return task;
    }

    public boolean isDone() {
        return done;
    }

    public SearchState search() {
        return search;
    }

    public Duration elapsed() {
        return elapsed;
    }

    public byte[] moves() {
        return moves == null ? new byte[0] : moves.clone();
    }

    /** The tiles that are slid, by the referee; none unless it is solved. */
    public int[] tiles() {
        return moves == null ? new int[0] : SlideReferee.replay(task, moves);
    }

    public @Nullable BigInteger measured() {
        return moves == null ? null : BigInteger.valueOf(moves.length);
    }

    public @Nullable BigInteger predicted() {
        Long predicted = task.predicted();
        return predicted == null ? null : BigInteger.valueOf(predicted);
    }

    /** Proved by the search, or by meeting the lower bound. */
    public boolean isOptimal() {
        return moves != null && (task.getsShortest() || moves.length == task.lowerBound());
    }

    public static Basis basisOf(BoardTask task) {
        // A solution that is not searched for cannot be expected to equal a published length.
        return !task.isSolvable()
                ? Basis.UNSOLVABLE
                : task.published() != null && task.getsShortest() ? Basis.GIVEN : Basis.BOUND;
    }

    public Basis basis() {
        return basisOf(task);
    }

    public String predictedText() {
        BigInteger predicted = predicted();
        return predicted == null ? "none" : basis().predicted(predicted);
    }

    /** Empty for a board that needed no search. */
    public String nodesText() {
        return search.nodes() == 0 ? "" : Figures.count(search.nodes());
    }

    /** Why it has no solution; null if it has one. */
    public @Nullable String reason() {
        Solvability answer = Solvability.of(task.board(), task.goal());
        return answer.solvable() ? null : answer.reason();
    }

    /** Only a proved shortest solution must equal a published length. Otherwise no shorter, and of the same parity. */
    public Verdict verdict() {
        Long predicted = task.predicted();
        if (!done) {
            return Verdict.PARTIAL;
        } else if (moves == null || predicted == null) {
            return moves == null && predicted == null ? Verdict.UNSOLVABLE : Verdict.MISMATCH;
        }
        long excess = moves.length - predicted;
        boolean mustEqual = isOptimal() && task.published() != null;
        return (mustEqual ? excess == 0 : (excess >= 0 && excess % 2 == 0)) ? Verdict.MATCH : Verdict.MISMATCH;
    }

    /** The lower, the more a reader needs to see it: boards that differ, then the unsolvable, then the unfinished. */
    public int rank() {
        return List.of(Verdict.MISMATCH, Verdict.UNSOLVABLE, Verdict.PARTIAL, Verdict.MATCH)
                .indexOf(verdict());
    }

    public String outcome() {
        if (!done) {
            return search.bound() == 0 ? "waiting" : "searching, at least " + search.bound();
        }
        return moves == null ? "unsolvable" : isOptimal() ? "shortest" : "not optimal";
    }
}
