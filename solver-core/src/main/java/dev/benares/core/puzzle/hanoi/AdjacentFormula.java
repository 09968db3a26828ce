package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.moves.Position;
import java.math.BigInteger;

/** Closed forms for three pegs in a row. All 3^n positions lie on one path, from the tower on A to the tower on C. */
final class AdjacentFormula {
    private static final BigInteger THREE = BigInteger.valueOf(3);

    /** OEIS A024023. */
    static final MoveCount COUNT =
            new MoveCount(disks -> THREE.pow(disks).subtract(ONE), "3^n − 1", "T(n) = 3T(n−1) + 2", 3.0, false);

    private AdjacentFormula() {}

    /** Reads the position as a reflected ternary number. */
    static BigInteger distanceToGoal(Position position) {
        BigInteger distance = ZERO;
        int target = 2;
        for (int disk = position.pieces(); disk > 0; disk--) {
            int steps = Math.abs(position.placeOf(disk) - target);
            distance = distance.multiply(THREE).add(BigInteger.valueOf(steps));
            target = steps == 1 ? 2 - target : target;
        }
        return distance;
    }
}
