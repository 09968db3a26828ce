package dev.benares.core.referee;

/** What a puzzle allows. A board is the array of {@link dev.benares.core.moves.Position#board}. */
public interface Legality {
    /**
     * Plays {@code moves[from]} up to {@code moves[to - 1]}, and adds each to the tally of the piece that it moves.
     * Whether a move is legal may depend only on that piece and the smaller ones: remembered effects rely on it.
     *
     * @return the index of the first illegal move, which is not played, or else {@code to}
     */
    int play(long[] board, byte[] moves, int from, int to, long[] tallies);

    /** The piece that a move would move. */
    int pieceMoved(long[] board, byte move);

    /** Why a move that {@link #play} stopped at is illegal, as a clause. */
    String objection(long[] board, byte move);
}
