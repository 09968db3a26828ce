package dev.benares.core.grading;

import dev.benares.core.moves.Position;
import dev.benares.core.referee.Legality;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game of disks or rings. */
public final class PieceGame extends Game {
    /** A detour is never made good, so the distance is asked for only this often, and then for the moves between. */
    private static final int BETWEEN_LOOKS = 512;

    private final Goal goal;
    private final Legality legality;
    private final long[] board;
    private final long[] tallies = new long[Position.MAX_PIECES + 1];
    private final byte[] recent = new byte[BETWEEN_LOOKS];
    private long[] beforeRecent;
    private int recents;
    private @Nullable Long firstDetour;

    public PieceGame(Goal goal) {
        this(goal, goal.puzzle().start().board(), 0);
    }

    private PieceGame(Goal goal, long[] board, long played) {
        super(played);
        this.goal = goal;
        this.legality = goal.puzzle().legality();
        this.board = board.clone();
        this.beforeRecent = board;
    }

    /** Returns the piece that moved, or -1 if the game is over. */
    public int play(byte move, long line) {
        if (isOver()) {
            return -1;
        } else if (recents == recent.length) {
            lookForDetour();
        }
        recent[recents] = move;
        int piece = legality.pieceMoved(board, move);
        if (legality.play(board, recent, recents, recents + 1, tallies) == recents) {
            object(line, legality.objection(board, move));
            return -1;
        }
        recents++;
        count();
        return piece;
    }

    /** A game that stops before the move just played. */
    public PieceGame takenBack() {
        PieceGame earlier = new PieceGame(goal, beforeRecent, played() - recents);
        earlier.firstDetour = firstDetour;
        IntStream.range(0, recents - 1).forEach(i -> earlier.play(recent[i], 0));
        return earlier;
    }

    private void lookForDetour() {
        if (firstDetour == null && isOffCourse(board, played())) {
            long[] replay = beforeRecent.clone();
            for (int i = 0; i < recents && firstDetour == null; i++) {
                legality.play(replay, recent, i, i + 1, tallies);
                long step = played() - recents + i + 1;
                firstDetour = isOffCourse(replay, step) ? Long.valueOf(step) : null;
            }
        }
        beforeRecent = board.clone();
        recents = 0;
    }

    private boolean isOffCourse(long[] at, long moves) {
        BigInteger shortest = goal.shortest();
        return goal.distance() != null
                && shortest != null
                && !shortest.subtract(BigInteger.valueOf(moves))
                        .equals(goal.distance().apply(positionOf(at)));
    }

    /** The pieces in a place: a bit for each, piece 1 lowest. */
    public long piecesAt(int place) {
        return board[place];
    }

    private Position positionOf(long[] at) {
        return Position.of(at, goal.puzzle().start().pieces());
    }

    @Override
    public boolean isAtGoal() {
        return goal.reached().test(positionOf(board));
    }

    @Override
    public Grade grade(List<String> notes) {
        lookForDetour();
        BigInteger left = isAtGoal()
                ? BigInteger.ZERO
                : goal.distance() == null ? null : goal.distance().apply(positionOf(board));
        return new Grade(played(), goal.shortest(), isSolved(), illegal(), firstDetour, left, notes);
    }
}
