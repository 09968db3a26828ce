package dev.benares.grammar;

import java.math.BigInteger;
import java.util.IdentityHashMap;

/** The {@code blocks} method: expands each rule once, and from then on emits it by bulk copy. */
public final class BlockCopies implements MoveSource {
    private final IdentityHashMap<Rule, byte[]> expanded = new IdentityHashMap<>();

    @Override
    public void seek(BigInteger step) {
        // A block's bytes follow from its rule alone, wherever it stands.
    }

    @Override
    public int fill(Rule block, byte[] buffer) {
        byte[] moves = expanded.computeIfAbsent(block, Rule::expand);
        System.arraycopy(moves, 0, buffer, 0, moves.length);
        return moves.length;
    }
}
