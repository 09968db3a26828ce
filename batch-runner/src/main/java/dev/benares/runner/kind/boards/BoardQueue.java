package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.search.SearchPart;
import dev.benares.core.runs.BoardResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Boards that threads work on together. Each takes a board of its own while there is one, and then helps with the first that has a free part. */
final class BoardQueue {
    /** Short enough that threads stay near one another in the order, since what lies past the solution is searched in vain. */
    private static final long NODES_IN_A_SHARED_SLICE = 1 << 16;

    private static final long LONGEST_WAIT_MILLIS = 20;

    private final BoardSolver solver;
    private final int boardsInRun;
    private final long nodesInASlice;
    private final Deque<Boards.Numbered> waiting;
    private final List<Begun> begun = new ArrayList<>();
    private final Set<Begun> changed = new LinkedHashSet<>();

    private static final class Begun {
        final int number;
        final Set<SearchPart> taken = new HashSet<>();
        BoardResult result;

        Begun(Boards.Numbered board) {
            number = board.number();
            result = board.result();
        }
    }

    private record Claim(Begun board, BoardResult seen, SearchPart part) {}

    BoardQueue(List<Boards.Numbered> boards, BoardSolver solver, int boardsInRun, boolean shared) {
        this.waiting = new ArrayDeque<>(boards);
        this.solver = solver;
        this.boardsInRun = boardsInRun;
        this.nodesInASlice = shared ? NODES_IN_A_SHARED_SLICE : Long.MAX_VALUE;
    }

    synchronized boolean isDone() {
        return waiting.isEmpty() && begun.isEmpty();
    }

    /** The boards that have changed since this was last called. A part that is being searched counts as open. */
    synchronized List<Boards.Numbered> takeChanged() {
        List<Boards.Numbered> boards = changed.stream()
                .map(board -> new Boards.Numbered(board.number, board.result))
                .toList();
        changed.clear();
        return boards;
    }

    /** Takes one slice at least, if one is free. */
    void work(BooleanSupplier enough) {
        do {
            Claim claim = claim();
            if (claim != null && !work(claim, enough)) {
                return;
            }
        } while (!isDone() && !enough.getAsBoolean());
    }

    private boolean work(Claim claim, BooleanSupplier enough) {
        Optional<BoardResult> direct = BoardSolver.withoutSearch(claim.seen());
        Optional<BoardSolver.Timed> slice = direct.isPresent()
                ? Optional.empty()
                : solver.slice(
                        claim.seen(),
                        claim.part(),
                        boardsInRun - claim.board().number - 1,
                        nodes -> nodes >= nodesInASlice || enough.getAsBoolean());
        synchronized (this) {
            Begun board = claim.board();
            board.taken.remove(claim.part());
            if (!board.result.isDone()) {
                board.result = direct.orElseGet(() -> slice.map(timed -> BoardSolver.after(board.result, timed))
                        .orElse(board.result));
                changed.add(board);
            }
            begun.removeIf(other -> other.result.isDone());
            notifyAll();
        }
        return direct.isPresent() || slice.isPresent();
    }

    /** Null, after a short wait, if every part is taken. */
    @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
    private synchronized @Nullable Claim claim() {
        if (!waiting.isEmpty() && begun.stream().noneMatch(board -> board.taken.isEmpty())) {
            begun.add(new Begun(waiting.pop()));
        }
        for (boolean alone : new boolean[] {true, false}) {
            for (Begun board : begun) {
                for (SearchPart part : board.result.search().parts()) {
                    if (board.taken.isEmpty() == alone && !part.isSolution() && board.taken.add(part)) {
                        return new Claim(board, board.result, part);
                    }
                }
            }
        }
        if (!isDone()) {
            try {
                wait(LONGEST_WAIT_MILLIS);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
        return null;
    }
}
