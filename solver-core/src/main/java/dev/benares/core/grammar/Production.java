package dev.benares.core.grammar;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.MoveRange;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * A production of a solution's grammar, such as "n disks from A to C": a single move, or a sequence of smaller productions.
 * Productions are immutable and compared by identity; a grammar builds each once and refers to it wherever it recurs.
 */
public final class Production {
    /** The most moves in a block. A few blocks, and the referee's copies of them, fit a core's own cache. */
    public static final int BLOCK_MOVES = 1 << 16;

    public static final Production NOTHING = new Production((byte) 0, List.of(), ZERO);

    private static final BigInteger BLOCK = BigInteger.valueOf(BLOCK_MOVES);

    /** A range is cut to within this share of the length asked for, so that threads finish together. */
    private static final BigInteger CUT_PRECISION = BigInteger.valueOf(256);

    private final byte move;
    private final List<Production> parts;
    private final BigInteger length;
    private final int blockLength;

    private Production(byte move, List<Production> parts, BigInteger length) {
        this.move = move;
        this.parts = parts;
        this.length = length;
        this.blockLength = length.compareTo(BigInteger.valueOf(BLOCK_MOVES)) <= 0 ? length.intValue() : -1;
    }

    public static Production move(int code) {
        return new Production((byte) code, List.of(), ONE);
    }

    public static Production of(Production... sequence) {
        List<Production> parts =
                Arrays.stream(sequence).filter(part -> part.length.signum() > 0).toList();
        if (parts.size() <= 1) {
            return parts.isEmpty() ? NOTHING : parts.get(0);
        }
        return new Production(
                (byte) 0, parts, parts.stream().map(Production::length).reduce(ZERO, BigInteger::add));
    }

    public BigInteger length() {
        return length;
    }

    public List<Production> parts() {
        return parts;
    }

    public boolean isBlock() {
        return blockLength >= 0;
    }

    /** The length of a production that {@link #isBlock}. */
    public int blockLength() {
        return blockLength;
    }

    /** The move bytes of a production that {@link #isBlock}. */
    public byte[] expand() {
        byte[] moves = new byte[blockLength];
        if (blockLength > 0) {
            expand(moves, 0, new IdentityHashMap<>());
        }
        return moves;
    }

    private void expand(byte[] moves, int offset, IdentityHashMap<Production, Integer> expandedAt) {
        if (parts.isEmpty()) {
            moves[offset] = move;
            return;
        }
        Integer earlier = expandedAt.putIfAbsent(this, offset);
        if (earlier != null) {
            System.arraycopy(moves, earlier, moves, offset, blockLength);
            return;
        }
        int next = offset;
        for (Production part : parts) {
            part.expand(moves, next, expandedAt);
            next += part.blockLength;
        }
    }

    /** The largest whole productions that make up a range of this production's moves, in order. */
    public List<Production> cover(MoveRange range) {
        List<Production> cover = new ArrayList<>();
        cover(ONE, range, cover);
        return cover;
    }

    private void cover(BigInteger first, MoveRange range, List<Production> cover) {
        BigInteger inside = new MoveRange(first, length).intersection(range).count();
        if (inside.signum() == 0) {
            return;
        }
        if (inside.equals(length)) {
            cover.add(this);
            return;
        }
        BigInteger next = first;
        for (Production part : parts) {
            part.cover(next, range, cover);
            next = next.add(part.length);
        }
    }

    /** About {@code wanted} moves from the head of a range, ending where a block does if a block is wanted at all. */
    public MoveRange cut(MoveRange range, BigInteger wanted) {
        BigInteger target = range.first().add(wanted).subtract(ONE);
        if (target.compareTo(range.last().min(length)) >= 0) {
            return range;
        }
        BigInteger grain = wanted.divide(CUT_PRECISION).max(wanted.compareTo(BLOCK) >= 0 ? BLOCK : ONE);
        return MoveRange.between(
                range.first(), endOfProductionAround(target, grain).add(ONE).min(range.next()));
    }

    private BigInteger endOfProductionAround(BigInteger target, BigInteger grain) {
        if (length.compareTo(grain) > 0) {
            BigInteger before = ZERO;
            for (Production part : parts) {
                if (before.add(part.length).compareTo(target) >= 0) {
                    return before.add(part.endOfProductionAround(target.subtract(before), grain));
                }
                before = before.add(part.length);
            }
        }
        return length;
    }
}
