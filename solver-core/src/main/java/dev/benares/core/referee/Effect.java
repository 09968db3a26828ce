package dev.benares.core.referee;

import dev.benares.core.moves.Tallies;
import java.util.Arrays;

/**
 * What some checked moves need and do. They touch pieces 1 to m only, so wherever those stand as they did then, the
 * same moves are legal again and end the same way.
 */
final class Effect {
    private final long touched;
    private final long[] need;
    private final long[] outcome;
    private final Tallies tallies;

    Effect(long[] before, long[] after, Tallies tallies) {
        // Piece 0 is the pair of rings 1 and 2.
        int largest = Math.max(tallies.counts().size() - 1, tallies.movesOf(0).signum() > 0 ? 2 : 0);
        long mask = largest == 0 ? 0 : -1L >>> (Long.SIZE - largest);
        this.touched = mask;
        this.need = Arrays.stream(before).map(pieces -> pieces & mask).toArray();
        this.outcome = Arrays.stream(after).map(pieces -> pieces & mask).toArray();
        this.tallies = tallies;
    }

    /** Changes the board and returns true if the need is met there. */
    boolean applyTo(long[] board) {
        for (int place = 0; place < need.length; place++) {
            if ((board[place] & touched) != need[place]) {
                return false;
            }
        }
        for (int place = 0; place < outcome.length; place++) {
            board[place] = (board[place] & ~touched) | outcome[place];
        }
        return true;
    }

    Tallies tallies() {
        return tallies;
    }
}
