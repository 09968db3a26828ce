package dev.benares.core.grammar;

import java.math.BigInteger;
import java.util.IdentityHashMap;

/** The {@code blocks} method: expands each production once, and from then on emits it by bulk copy. */
public final class BlockCopies implements MoveSource {
    private final IdentityHashMap<Production, byte[]> expanded = new IdentityHashMap<>();

    @Override
    public void seek(BigInteger step) {
        // A block's bytes follow from its production alone, wherever it stands.
    }

    @Override
    public int fill(Production block, byte[] buffer) {
        byte[] moves = expanded.computeIfAbsent(block, Production::expand);
        System.arraycopy(moves, 0, buffer, 0, moves.length);
        return moves.length;
    }
}
