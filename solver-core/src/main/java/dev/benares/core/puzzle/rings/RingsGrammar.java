package dev.benares.core.puzzle.rings;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import java.util.List;

/** The shortest way between two positions, each given as a bit for every ring that is on. */
final class RingsGrammar {
    private static final long BOTH = 0b11;

    private final Productions<List<Long>> book = new Productions<>();
    private final RingRule rule;

    RingsGrammar(RingRule rule) {
        this.rule = rule;
    }

    /** Sets the lower rings so that the highest one that differs can move, moves it, and sets them as wanted. */
    Production between(long start, long goal) {
        if (start == goal) {
            return Production.NOTHING;
        }
        long highest = Long.highestOneBit(start ^ goal);
        long lower = highest - 1;
        long from = start & (highest | lower);
        long to = goal & (highest | lower);
        return book.production(List.of(from, to), () -> {
            if (rule == RingRule.PAIRED && highest == 0b10 && (from == 0 || to == 0)) {
                Production pair = Production.move(RingMove.of(RingMove.PAIR, from == 0));
                return from == 0 ? Production.of(pair, between(BOTH, to)) : Production.of(between(from, BOTH), pair);
            }
            long key = highest >>> 1;
            Production move =
                    Production.move(RingMove.of(Long.numberOfTrailingZeros(highest) + 1, (to & highest) != 0));
            return Production.of(between(from & lower, key), move, between(key, to & lower));
        });
    }
}
