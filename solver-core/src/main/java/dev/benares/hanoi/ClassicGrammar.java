package dev.benares.hanoi;

import dev.benares.grammar.Rule;
import dev.benares.grammar.RuleBook;
import java.util.List;

/** Shortest solutions on three pegs, with any move allowed. */
final class ClassicGrammar {
    private final RuleBook<List<Integer>> book = new RuleBook<>();

    /** n − 1 disks to the spare peg, the largest to the target, n − 1 on top of it. */
    Rule tower(int disks, int from, int to) {
        if (disks == 0 || from == to) {
            return Rule.NOTHING;
        }
        int spare = 3 - from - to;
        return book.rule(
                List.of(disks, from, to),
                () -> Rule.of(
                        tower(disks - 1, from, spare), Rule.move(HanoiMove.of(from, to)), tower(disks - 1, spare, to)));
    }
}
