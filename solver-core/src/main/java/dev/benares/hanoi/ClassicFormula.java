package dev.benares.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.moves.Position;
import dev.benares.moves.Tallies;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** Closed forms for three pegs, with any move allowed. */
final class ClassicFormula {
    private ClassicFormula() {}

    /** 2^n − 1 (OEIS A000225). For 64 disks that is 18446744073709551615, which does not fit a signed long. */
    static BigInteger moves(int disks) {
        return ONE.shiftLeft(disks).subtract(ONE);
    }

    /** Disk d moves 2^(n − d) times. */
    static Tallies tallies(int disks) {
        return new Tallies(IntStream.rangeClosed(0, disks)
                .mapToObj(disk -> disk == 0 ? ZERO : ONE.shiftLeft(disks - disk))
                .toList());
    }

    /** The fewest moves that gather disks 1 to n on a peg: each disk d that is out of place costs 2^(d − 1). */
    static BigInteger distanceToTower(Position position, int disks, int peg) {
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
