package dev.benares.core.puzzle.rings;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.moves.Position;
import java.math.BigInteger;

/** Closed forms for the rings. Their positions form a Gray code: one path, with all rings off at its start. */
final class RingsFormula {
    /** OEIS A000975. */
    static final MoveCount SINGLE = new MoveCount(
            rings -> ONE.shiftLeft(rings + 1)
                    .subtract(rings % 2 == 1 ? ONE : TWO)
                    .divide(BigInteger.valueOf(3)),
            "(2^(n+1) − 1)/3 for odd n, (2^(n+1) − 2)/3 for even n",
            "T(n) = T(n−1) + 2T(n−2) + 1",
            2.0,
            false);

    /** OEIS A051049. */
    static final MoveCount PAIRED = new MoveCount(
            rings -> rings == 0 ? ZERO : ONE.shiftLeft(rings - 1).subtract(rings % 2 == 1 ? ZERO : ONE),
            "2^(n−1) for odd n, 2^(n−1) − 1 for even n",
            "T(n) = T(n−1) + 2T(n−2) + 1, from n = 3",
            2.0,
            false);

    private RingsFormula() {}

    static BigInteger singleDistance(Position one, Position other) {
        return placeOnPath(one).subtract(placeOnPath(other)).abs();
    }

    /**
     * To all rings off. The path runs through rings 1 and 2 in fours, alternately 00 10 11 01 and backwards, and the
     * pair saves a step in each four, between 00 and 11.
     */
    static BigInteger pairedDistance(Position position) {
        BigInteger place = placeOnPath(position);
        BigInteger fours = place.shiftRight(2);
        int within = place.intValue() & 3;
        int saved = within >= (fours.testBit(0) ? 3 : 2) ? 1 : 0;
        return place.subtract(fours).subtract(BigInteger.valueOf(saved));
    }

    private static BigInteger placeOnPath(Position position) {
        BigInteger place = ZERO;
        int parity = 0;
        for (int ring = position.pieces(); ring > 0; ring--) {
            parity ^= position.placeOf(ring);
            place = place.shiftLeft(1).add(BigInteger.valueOf(parity));
        }
        return place;
    }
}
