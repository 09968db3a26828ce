package dev.benares.core.moves;

/**
 * Where each piece (a disk or a ring) is.
 *
 * @param places one digit for each piece, piece 1 first: its peg counted from 0, or 1 for a ring that is on the bar
 */
public record Position(String places) {
    public static final int MAX_PIECES = Long.SIZE;
    public static final int MAX_PLACES = 8;

    public Position {
        if (places.length() > MAX_PIECES || !places.chars().allMatch(c -> c >= '0' && c < '0' + MAX_PLACES)) {
            throw new IllegalArgumentException("'" + places + "' is not a position");
        }
    }

    public static Position allAt(int place, int pieces) {
        return new Position(Integer.toString(place).repeat(pieces));
    }

    /** The inverse of {@link #board}. */
    public static Position of(long[] board, int pieces) {
        char[] places = new char[pieces];
        for (int place = 0; place < board.length; place++) {
            for (long here = board[place]; here != 0; here &= here - 1) {
                places[Long.numberOfTrailingZeros(here)] = (char) ('0' + place);
            }
        }
        return new Position(new String(places));
    }

    public int pieces() {
        return places.length();
    }

    /** Pieces count from 1. */
    public int placeOf(int piece) {
        return places.charAt(piece - 1) - '0';
    }

    /** The form that moves are played on: for each place, a bit for each piece that is there, piece 1 lowest. */
    public long[] board() {
        long[] board = new long[MAX_PLACES];
        for (int piece = 1; piece <= pieces(); piece++) {
            board[placeOf(piece)] |= 1L << (piece - 1);
        }
        return board;
    }
}
