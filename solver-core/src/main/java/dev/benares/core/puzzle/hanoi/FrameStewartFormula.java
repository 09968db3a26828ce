package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import java.math.BigInteger;

/** The count for four or more pegs (OEIS A007664 and on): proved least for 4 (Bousch, 2014), conjectured above. */
final class FrameStewartFormula {
    private FrameStewartFormula() {}

    static MoveCount count(int pegs) {
        return new MoveCount(
                disks -> moves(disks, pegs),
                "the sum of the first n of the powers 2^t, each taken C(t+" + (pegs - 3) + ", t) times (Frame–Stewart)",
                "T(n, p) = the least 2T(k, p) + T(n−k, p−1)",
                null,
                pegs > 4);
    }

    private static BigInteger moves(int disks, int pegs) {
        BigInteger moves = ZERO;
        long left = disks;
        long binomial = 1;
        for (int power = 0; left > 0; power++) {
            long taken = Math.min(left, binomial);
            moves = moves.add(BigInteger.valueOf(taken).shiftLeft(power));
            left -= taken;
            binomial = binomial * (power + pegs - 2) / (power + 1);
        }
        return moves;
    }
}
