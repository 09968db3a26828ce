package dev.benares.core.puzzle.rings;

import dev.benares.core.search.StateSpace;

/** A bit for each ring that is on. */
record RingsSpace(int rings) implements StateSpace {
    @Override
    public long goal() {
        return 0;
    }

    @Override
    public long start() {
        return (1L << rings) - 1;
    }

    @Override
    public int neighbours(long position, long[] out) {
        int count = 0;
        for (long ring : new long[] {1, Long.lowestOneBit(position) << 1}) {
            if ((ring & start()) != 0) {
                out[count++] = position ^ ring;
            }
        }
        return count;
    }
}
