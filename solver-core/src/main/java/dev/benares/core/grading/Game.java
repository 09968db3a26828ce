package dev.benares.core.grading;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.Position;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The moves of a file, played under one reading of its numbers until one is illegal. */
public final class Game {
    private final Puzzle puzzle;
    private final long[] board;
    private final long[] tallies = new long[Position.MAX_PIECES + 1];
    private final byte[] single = new byte[1];
    private long played;
    private Grade.@Nullable Illegal illegal;

    Game(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.board = puzzle.start().board();
    }

    /** Returns the piece that moved, or -1 if the game is over. */
    public int play(byte move, long line) {
        if (illegal != null) {
            return -1;
        }
        single[0] = move;
        int piece = puzzle.legality().pieceMoved(board, move);
        if (puzzle.legality().play(board, single, 0, 1, tallies) == 0) {
            object(line, puzzle.legality().objection(board, move));
            return -1;
        }
        played++;
        return piece;
    }

    public void object(long line, String reason) {
        if (illegal == null) {
            illegal = new Grade.Illegal(played + 1, line, reason);
        }
    }

    public boolean isAt(int piece, int place) {
        return (board[place] & (1L << (piece - 1))) != 0;
    }

    public boolean isOver() {
        return illegal != null;
    }

    public long played() {
        return played;
    }

    public Grade grade(Predicate<Position> isGoal, List<String> notes) {
        boolean solved =
                illegal == null && isGoal.test(Position.of(board, puzzle.start().pieces()));
        return new Grade(played, puzzle.formula().moves(), solved, illegal, notes);
    }
}
