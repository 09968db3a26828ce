package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;
import dev.benares.core.grammar.Production;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemReader;

/** The step's reader: cuts the ranges that no chunk covers, in order, a round of one for each thread at a time. */
final class OpenRanges implements ItemReader<MoveRange> {
    private final Gaps open = new Gaps();
    private final Production solution;
    private final int threads;
    private final Function<BigInteger, BigInteger> sizeForShare;
    private BigInteger size = ONE;
    private long read;

    /** {@code sizeForShare} gives a round's size of range, from each thread's share of all that is left. */
    OpenRanges(List<MoveRange> open, Production solution, int threads, Function<BigInteger, BigInteger> sizeForShare) {
        this.open.addAll(open);
        this.solution = solution;
        this.threads = threads;
        this.sizeForShare = sizeForShare;
    }

    @Override
    public @Nullable MoveRange read() {
        if (read++ % threads == 0) {
            size = sizeForShare.apply(open.evenShare(threads));
        }
        return open.isEmpty() ? null : open.take(gap -> solution.cut(gap, size));
    }
}
