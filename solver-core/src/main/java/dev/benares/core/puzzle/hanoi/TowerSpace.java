package dev.benares.core.puzzle.hanoi;

import dev.benares.core.search.StateSpace;
import java.math.BigInteger;
import java.util.Arrays;

/** A digit for each disk, in the base of the number of pegs. */
final class TowerSpace implements StateSpace {
    private final int disks;
    private final int pegs;
    private final Arcs arcs;
    private final long[] weightOfTop;

    TowerSpace(int disks, Arcs arcs) {
        this.arcs = arcs;
        this.disks = disks;
        this.pegs = arcs.pegs();
        this.weightOfTop = new long[pegs];
    }

    @Override
    public long goal() {
        return BigInteger.valueOf(pegs).pow(disks).longValueExact() - 1;
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public int neighbours(long position, long[] out) {
        Arrays.fill(weightOfTop, Long.MAX_VALUE);
        long digits = position;
        long weight = 1;
        for (int disk = 0, topped = 0; disk < disks && topped < pegs; disk++) {
            int peg = (int) (digits % pegs);
            if (weightOfTop[peg] == Long.MAX_VALUE) {
                weightOfTop[peg] = weight;
                topped++;
            }
            digits /= pegs;
            weight *= pegs;
        }
        int count = 0;
        for (int from = 0; from < pegs; from++) {
            for (int to = 0; to < pegs; to++) {
                if (weightOfTop[from] < weightOfTop[to] && arcs.allows(from, to)) {
                    out[count++] = position + (to - from) * weightOfTop[from];
                }
            }
        }
        return count;
    }
}
