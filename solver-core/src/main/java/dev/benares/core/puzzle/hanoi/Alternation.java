package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;

import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** The {@code alternating} method: disk 1 one peg on, always the same way round; then the only other legal move. */
final class Alternation implements MoveSource {
    private final ClassicPegs pegs;
    private final int[] onward;
    private int smallest;
    private boolean smallestIsNext;

    Alternation(int height) {
        this.pegs = new ClassicPegs(height);
        int stride = pegs.stride(1);
        this.onward = IntStream.range(0, 3).map(peg -> (peg + stride) % 3).toArray();
    }

    @Override
    public void seek(BigInteger step) {
        pegs.setAfter(step.subtract(ONE));
        smallest = pegs.pegOfSmallest();
        smallestIsNext = step.testBit(0);
    }

    @Override
    public int fill(Production block, byte[] buffer) {
        int length = block.blockLength();
        for (int i = 0; i < length; i++) {
            int next = onward[smallest];
            if (smallestIsNext) {
                buffer[i] = pegs.moveBetween(smallest, next);
                smallest = next;
            } else {
                buffer[i] = pegs.moveBetween(next, onward[next]);
            }
            smallestIsNext = !smallestIsNext;
        }
        return length;
    }
}
