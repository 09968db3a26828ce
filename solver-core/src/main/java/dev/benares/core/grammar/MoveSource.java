package dev.benares.core.grammar;

import java.math.BigInteger;

/** A solving method at work: it writes a solution's move bytes, block after block. Belongs to one thread. */
public interface MoveSource {
    /** Makes move {@code step} the next to be written, without passing through the moves before it. */
    void seek(BigInteger step);

    /**
     * Writes the next moves, as many as the block has, at the start of the buffer.
     *
     * @return how many it wrote
     */
    int fill(Production block, byte[] buffer);
}
