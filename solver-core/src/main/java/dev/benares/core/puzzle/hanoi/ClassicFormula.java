package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.moves.Position;
import java.math.BigInteger;

/** Closed forms for three pegs, with any move allowed. */
final class ClassicFormula {
    /** OEIS A000225. For 64 disks it is 18446744073709551615, which does not fit a signed long. */
    static final MoveCount COUNT =
            new MoveCount(disks -> ONE.shiftLeft(disks).subtract(ONE), "2^n − 1", "T(n) = 2T(n−1) + 1", 2.0, false);

    private ClassicFormula() {}

    /** The largest disk that differs moves either once, or twice with a whole smaller tower crossing in between. */
    static BigInteger distance(Position one, Position other) {
        for (int disk = one.pieces(); disk > 0; disk--) {
            int here = one.placeOf(disk);
            int there = other.placeOf(disk);
            if (here != there) {
                int third = 3 - here - there;
                BigInteger once = toTower(one, disk - 1, third).add(toTower(other, disk - 1, third));
                BigInteger twice = toTower(one, disk - 1, there)
                        .add(toTower(other, disk - 1, here))
                        .add(ONE.shiftLeft(disk - 1));
                return once.min(twice).add(ONE);
            }
        }
        return ZERO;
    }

    /** The fewest moves that gather disks 1 to n on a peg: each disk d that is out of place costs 2^(d − 1). */
    private static BigInteger toTower(Position position, int disks, int peg) {
        BigInteger distance = ZERO;
        int target = peg;
        for (int disk = disks; disk > 0; disk--) {
            if (position.placeOf(disk) != target) {
                distance = distance.setBit(disk - 1);
                target = 3 - target - position.placeOf(disk);
            }
        }
        return distance;
    }
}
