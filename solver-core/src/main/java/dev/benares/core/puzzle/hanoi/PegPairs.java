package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;

import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import java.math.BigInteger;

/** The {@code peg-pairs} method: the one legal move between A and B, A and C, B and C, over and over. */
final class PegPairs implements MoveSource {
    private final ClassicPegs pegs;

    /** For each of the three phases, its two pegs. An odd tower takes AC before AB, or it would end on B. */
    private final int[] pairs;

    private int phase;

    PegPairs(int height) {
        this.pegs = new ClassicPegs(height);
        this.pairs = height % 2 == 0 ? new int[] {0, 1, 0, 2, 1, 2} : new int[] {0, 2, 0, 1, 1, 2};
    }

    @Override
    public void seek(BigInteger step) {
        BigInteger made = step.subtract(ONE);
        pegs.setAfter(made);
        phase = made.mod(BigInteger.valueOf(3)).intValue();
    }

    @Override
    public int fill(Production block, byte[] buffer) {
        int length = block.blockLength();
        for (int i = 0; i < length; i++) {
            buffer[i] = pegs.moveBetween(pairs[2 * phase], pairs[2 * phase + 1]);
            phase = phase == 2 ? 0 : phase + 1;
        }
        return length;
    }
}
