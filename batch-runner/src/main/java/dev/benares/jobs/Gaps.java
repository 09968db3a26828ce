package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;

/** The ranges that are still to be handed out, in order. Belongs to the step's thread. */
final class Gaps {
    private final Deque<MoveRange> open = new ArrayDeque<>();

    void addAll(List<MoveRange> ranges) {
        open.addAll(ranges);
    }

    /** Puts a range back at the front. */
    void giveBack(MoveRange range) {
        open.push(range);
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    /** What each of some threads would get of all that is left. */
    BigInteger evenShare(int threads) {
        BigInteger left = open.stream().map(MoveRange::count).reduce(ZERO, BigInteger::add);
        return left.divide(BigInteger.valueOf(threads)).add(ONE);
    }

    /** Takes what {@code cut} chooses from the head of the first gap. */
    MoveRange take(UnaryOperator<MoveRange> cut) {
        MoveRange gap = open.pop();
        MoveRange range = cut.apply(gap);
        if (!range.equals(gap)) {
            giveBack(MoveRange.between(range.next(), gap.next()));
        }
        return range;
    }
}
