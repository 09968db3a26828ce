package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;

/** The three pegs that the methods without recursion work on. They are the method's own, not the referee's. */
final class ClassicPegs {
    private final int height;
    private final long[] disks = new long[3];

    ClassicPegs(int height) {
        this.height = height;
    }

    /** After m moves, disk d has moved (m + 2^(d − 1)) / 2^d times, rounded down, and always the same way round. */
    void setAfter(BigInteger moves) {
        Arrays.fill(disks, 0);
        for (int disk = 1; disk <= height; disk++) {
            int turns = moves.add(ONE.shiftLeft(disk - 1))
                    .shiftRight(disk)
                    .mod(BigInteger.valueOf(3))
                    .intValue();
            disks[turns * stride(disk) % 3] |= 1L << (disk - 1);
        }
    }

    /** How many pegs on a disk goes each time. The largest goes from A to C, and the direction alternates from it. */
    int stride(int disk) {
        return (height - disk) % 2 == 0 ? 2 : 1;
    }

    int pegOfSmallest() {
        return (int) ((disks[1] & 1) + 2 * (disks[2] & 1));
    }

    /** Makes the one legal move between two pegs. */
    byte moveBetween(int one, int other) {
        long smallest = Long.lowestOneBit(disks[one] | disks[other]);
        disks[one] ^= smallest;
        disks[other] ^= smallest;
        return (disks[other] & smallest) != 0 ? HanoiMove.of(one, other) : HanoiMove.of(other, one);
    }
}
