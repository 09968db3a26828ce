package dev.benares.core.puzzle.hanoi;

import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import java.math.BigInteger;

/** The {@code recursive} method: n − 1 disks to the spare peg, the largest to the target, n − 1 on top of it. */
final class Recursion implements MoveSource {
    private final int height;

    /** Unsigned. */
    private long made;

    private int written;
    private int wanted;

    Recursion(int height) {
        this.height = height;
    }

    @Override
    public void seek(BigInteger step) {
        made = step.longValue() - 1;
    }

    @Override
    public int fill(Production block, byte[] buffer) {
        written = 0;
        wanted = block.blockLength();
        resume(height, 0, 2, made, buffer);
        made += written;
        return written;
    }

    /** Goes down to where the last block ended, entering only the calls that it was inside. */
    private void resume(int disks, int from, int to, long skip, byte[] buffer) {
        int spare = 3 - from - to;
        long half = 1L << (disks - 1);
        if (disks == 0 || written == wanted) {
            return;
        } else if (skip == 0 && disks < Integer.SIZE && 2 * half - 1 <= wanted - written) {
            written = solve(disks, from, to, spare, buffer, written);
        } else if (Long.compareUnsigned(skip, half) >= 0) {
            resume(disks - 1, spare, to, skip - half, buffer);
        } else {
            resume(disks - 1, from, spare, skip, buffer);
            if (written < wanted) {
                buffer[written++] = HanoiMove.of(from, to);
                resume(disks - 1, spare, to, 0, buffer);
            }
        }
    }

    private static int solve(int disks, int from, int to, int spare, byte[] buffer, int at) {
        if (disks == 0) {
            return at;
        }
        int middle = solve(disks - 1, from, spare, to, buffer, at);
        buffer[middle] = HanoiMove.of(from, to);
        return solve(disks - 1, spare, to, from, buffer, middle + 1);
    }
}
