package dev.benares.runner.kind;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The ranges that are still to be handed out, in order. One thread at a time may use it. */
public final class Gaps {
    private final Deque<Span> open = new ArrayDeque<>();

    public void addAll(List<Span> ranges) {
        open.addAll(ranges);
    }

    /** Puts these at the front in their order, and nowhere else. */
    public void putFirst(List<Span> ranges) {
        open.removeAll(Set.copyOf(ranges));
        for (int i = ranges.size() - 1; i >= 0; i--) {
            open.push(ranges.get(i));
        }
    }

    public boolean isEmpty() {
        return open.isEmpty();
    }

    /** What each of some threads would get of all that is left. */
    public BigInteger evenShare(int threads) {
        BigInteger left = open.stream().map(Span::count).reduce(ZERO, BigInteger::add);
        return left.divide(BigInteger.valueOf(threads)).add(ONE);
    }

    /** Takes what {@code cut} chooses from the head of the first gap. */
    public Span take(UnaryOperator<Span> cut) {
        Span gap = open.pop();
        Span range = cut.apply(gap);
        if (!range.equals(gap)) {
            open.push(new Span(range.next(), gap.next().subtract(range.next())));
        }
        return range;
    }
}
