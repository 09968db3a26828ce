package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.moves.Position;
import java.math.BigInteger;

/** Closed forms for disks that go one way round, where the way from A to C is two steps. */
final class CyclicFormula {
    static final MoveCount COUNT = new MoveCount(
            CyclicFormula::twoSteps,
            "((1+√3)^(n+2) − (1−√3)^(n+2)) / (4√3) − 1",
            "T(n) = 2T(n−1) + 2T(n−2) + 3",
            1 + Math.sqrt(3),
            false);

    private CyclicFormula() {}

    /** OEIS A005666. */
    private static BigInteger twoSteps(int disks) {
        return rootThreePart(disks + 2).shiftRight(1).subtract(ONE);
    }

    /** OEIS A005665. */
    private static BigInteger oneStep(int disks) {
        return rootThreePart(disks + 1).subtract(ONE);
    }

    /** The b of (1 + √3)^n = a + b√3, in exact integers, by squaring. */
    private static BigInteger rootThreePart(int power) {
        BigInteger three = BigInteger.valueOf(3);
        BigInteger a = ONE;
        BigInteger b = ZERO;
        for (int bit = Integer.highestOneBit(power); bit > 0; bit >>= 1) {
            BigInteger squaredA = a.multiply(a).add(b.multiply(b).multiply(three));
            BigInteger squaredB = a.multiply(b).shiftLeft(1);
            a = (power & bit) == 0 ? squaredA : squaredA.add(squaredB.multiply(three));
            b = (power & bit) == 0 ? squaredB : squaredA.add(squaredB);
        }
        return b;
    }

    static BigInteger distanceToGoal(Position position) {
        BigInteger distance = ZERO;
        int target = 2;
        for (int disk = position.pieces(); disk > 0; disk--) {
            int steps = Math.floorMod(target - position.placeOf(disk), 3);
            if (steps == 1) {
                distance = distance.add(ONE).add(twoSteps(disk - 1));
                target = (target + 1) % 3;
            } else if (steps == 2) {
                distance = distance.add(TWO).add(oneStep(disk - 1)).add(twoSteps(disk - 1));
            }
        }
        return distance;
    }
}
