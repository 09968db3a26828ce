package dev.benares.rings;

import dev.benares.grammar.Rule;
import dev.benares.grammar.RuleBook;
import java.util.List;

/** The shortest way between two positions, each given as a bit for every ring that is on. */
final class RingsGrammar {
    private static final long BOTH = 0b11;

    private final RuleBook<List<Long>> book = new RuleBook<>();
    private final RingRule rule;

    RingsGrammar(RingRule rule) {
        this.rule = rule;
    }

    /** Sets the lower rings so that the highest one that differs can move, moves it, and sets them as wanted. */
    Rule between(long start, long goal) {
        if (start == goal) {
            return Rule.NOTHING;
        }
        long highest = Long.highestOneBit(start ^ goal);
        long lower = highest - 1;
        long from = start & (highest | lower);
        long to = goal & (highest | lower);
        return book.rule(List.of(from, to), () -> {
            if (rule == RingRule.PAIRED && highest == 0b10 && (from == 0 || to == 0)) {
                Rule pair = Rule.move(RingMove.of(RingMove.PAIR, from == 0));
                return from == 0 ? Rule.of(pair, between(BOTH, to)) : Rule.of(between(from, BOTH), pair);
            }
            long key = highest >>> 1;
            Rule move = Rule.move(RingMove.of(Long.numberOfTrailingZeros(highest) + 1, (to & highest) != 0));
            return Rule.of(between(from & lower, key), move, between(key, to & lower));
        });
    }
}
