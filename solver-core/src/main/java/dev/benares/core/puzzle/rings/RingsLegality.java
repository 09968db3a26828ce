package dev.benares.core.puzzle.rings;

import dev.benares.core.referee.Legality;
import java.util.Arrays;

/** Ring 1 can always move. Ring k can move only while ring k − 1 is on and all lower rings are off. */
final class RingsLegality implements Legality {
    /** For each move byte: the rings that it looks at, which of them must be on, and the rings that it moves. */
    private final long[] watched = new long[1 << Byte.SIZE];

    private final long[] needed = new long[1 << Byte.SIZE];
    private final long[] moved = new long[1 << Byte.SIZE];

    RingsLegality(int rings, RingRule rule) {
        // No board meets this need, so a byte that is no move is illegal.
        Arrays.fill(needed, 1);
        for (int ring = 1; ring <= rings; ring++) {
            long self = 1L << (ring - 1);
            allow(ring, self, self | (self - 1), self >>> 1);
        }
        if (rule == RingRule.PAIRED && rings >= 2) {
            allow(RingMove.PAIR, 0b11, 0b11, 0);
        }
    }

    private void allow(int ring, long self, long looksAt, long othersOn) {
        for (boolean on : new boolean[] {false, true}) {
            int move = RingMove.of(ring, on) & 0xFF;
            watched[move] = looksAt;
            needed[move] = on ? othersOn : othersOn | self;
            moved[move] = self;
        }
    }

    @Override
    public int play(long[] board, byte[] moves, int from, int to, long[] tallies) {
        long on = board[RingMove.ON];
        int i = from;
        for (; i < to && (on & watched[moves[i] & 0xFF]) == needed[moves[i] & 0xFF]; i++) {
            on ^= moved[moves[i] & 0xFF];
            tallies[RingMove.ring(moves[i])]++;
        }
        board[RingMove.OFF] ^= on ^ board[RingMove.ON];
        board[RingMove.ON] = on;
        return i;
    }

    @Override
    public int pieceMoved(long[] board, byte move) {
        return RingMove.ring(move);
    }

    @Override
    public String objection(long[] board, byte move) {
        int ring = RingMove.ring(move);
        long self = moved[move & 0xFF];
        if (self == 0) {
            return ring == RingMove.PAIR
                    ? "rings 1 and 2 move as one only under the paired rule"
                    : "there is no ring " + ring;
        }
        long wrong = (board[RingMove.ON] & watched[move & 0xFF]) ^ needed[move & 0xFF];
        int culprit = Long.SIZE - Long.numberOfLeadingZeros(wrong);
        if ((wrong & self) != 0) {
            return "ring " + culprit + " is " + RingMove.action(move) + " already";
        }
        return "ring " + ring + " cannot move while ring " + culprit + " is " + (culprit == ring - 1 ? "off" : "on");
    }
}
