package dev.benares.jobs;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.grammar.Rule;
import dev.benares.moves.MoveRange;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemReader;

/** The step's reader: cuts the ranges that no chunk covers, in order, a round of one for each thread at a time. */
final class OpenRanges implements ItemReader<MoveRange> {
    private final Deque<MoveRange> open;
    private final Rule solution;
    private final int threads;
    private final Function<BigInteger, BigInteger> sizeForShare;
    private BigInteger size = ONE;
    private long read;

    /** {@code sizeForShare} gives a round's size of range, from each thread's share of all that is left. */
    OpenRanges(List<MoveRange> open, Rule solution, int threads, Function<BigInteger, BigInteger> sizeForShare) {
        this.open = new ArrayDeque<>(open);
        this.solution = solution;
        this.threads = threads;
        this.sizeForShare = sizeForShare;
    }

    @Override
    public @Nullable MoveRange read() {
        if (read++ % threads == 0) {
            BigInteger left = open.stream().map(MoveRange::count).reduce(ZERO, BigInteger::add);
            size = sizeForShare.apply(left.divide(BigInteger.valueOf(threads)).add(ONE));
        }
        MoveRange gap = open.poll();
        if (gap == null) {
            return null;
        }
        MoveRange range = solution.cut(gap, size);
        if (!range.equals(gap)) {
            open.push(MoveRange.between(range.next(), gap.next()));
        }
        return range;
    }
}
