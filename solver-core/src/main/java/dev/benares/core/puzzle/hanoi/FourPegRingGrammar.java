package dev.benares.core.puzzle.hanoi;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import java.util.ArrayList;
import java.util.List;

/**
 * A shortest solution round the one-way ring of four pegs, by the rules of docs/ring.md. Gate g is the pegs g and g + 1, counted from
 * the start. Stored runs depend on these very rules.
 */
final class FourPegRingGrammar {
    /**
     * Takes some disks from one gate to another.
     *
     * @param letter how many gates on they go
     * @param parts the rules that all but the largest follow. The largest moves once between each two.
     */
    record Rule(int letter, List<Integer> parts) {}

    /** The first three take a tower one, two and three pegs on. */
    static final List<Rule> RULES = List.of(
            new Rule(1, List.of(3, 4)), // 0
            new Rule(2, List.of(5, 6, 7)), // 1
            new Rule(3, List.of(5, 6, 8, 9)), // 2
            new Rule(2, List.of(5, 6, 10)), // 3
            new Rule(3, List.of(11, 12, 13, 14)), // 4
            new Rule(2, List.of(5, 6, 15)), // 5
            new Rule(1, List.of(16, 17)), // 6
            new Rule(3, List.of(18, 6, 8, 9)), // 7
            new Rule(1, List.of(18, 6, 19)), // 8
            new Rule(3, List.of(20, 21, 9)), // 9
            new Rule(3, List.of(22)), // 10
            new Rule(2, List.of(23, 24, 25)), // 11
            new Rule(1, List.of(26, 27)), // 12
            new Rule(1, List.of(23, 28)), // 13
            new Rule(3, List.of(17, 29, 9)), // 14
            new Rule(3, List.of(30)), // 15
            new Rule(2, List.of(31, 32)), // 16
            new Rule(3, List.of(10)), // 17
            new Rule(2, List.of(32, 15)), // 18
            new Rule(2, List.of(18, 6, 10)), // 19
            new Rule(3, List.of(33)), // 20
            new Rule(1, List.of(17, 27)), // 21
            new Rule(3, List.of(32, 34, 31)), // 22
            new Rule(3, List.of(32)), // 23
            new Rule(1, List.of(15, 16)), // 24
            new Rule(2, List.of(17, 30)), // 25
            new Rule(3, List.of(31)), // 26
            new Rule(2, List.of(32, 10)), // 27
            new Rule(2, List.of(10, 32)), // 28
            new Rule(1, List.of(32, 19)), // 29
            new Rule(3, List.of(32, 35, 36)), // 30
            new Rule(3, List.of(37)), // 31
            new Rule(3, List.of(23, 38, 26)), // 32
            new Rule(3, List.of(23, 39, 40)), // 33
            new Rule(1, List.of(27, 20)), // 34
            new Rule(1, List.of(27, 23)), // 35
            new Rule(3, List.of(41)), // 36
            new Rule(3, List.of(17, 42, 31)), // 37
            new Rule(1, List.of(34)), // 38
            new Rule(1, List.of(10, 43)), // 39
            new Rule(3, List.of(44, 45, 26)), // 40
            new Rule(3, List.of(10, 46, 40)), // 41
            new Rule(1, List.of(13)), // 42
            new Rule(2, List.of(23, 41)), // 43
            new Rule(3, List.of(17)), // 44
            new Rule(1, List.of(42)), // 45
            new Rule(1, List.of(23, 47)), // 46
            new Rule(2, List.of(10, 33))); // 47

    private final Productions<List<Integer>> book = new Productions<>();
    private final FourPegRing ring;

    private FourPegRingGrammar(FourPegRing ring) {
        this.ring = ring;
    }

    static Production tower(int disks, FourPegRing ring) {
        return new FourPegRingGrammar(ring).production(ring.steps() - 1, disks, 0);
    }

    private Production production(int rule, int disks, int firstGate) {
        return disks == 0
                ? Production.NOTHING
                : book.production(List.of(rule, disks, firstGate), () -> {
                    List<Production> sequence = new ArrayList<>();
                    int gate = firstGate;
                    for (int part : RULES.get(rule).parts()) {
                        if (!sequence.isEmpty()) {
                            sequence.add(moveOpposite(gate));
                        }
                        sequence.add(production(part, disks - 1, gate));
                        gate = (gate + RULES.get(part).letter()) % FourPegRing.PEGS;
                    }
                    return Production.of(sequence.toArray(Production[]::new));
                });
    }

    /** The one move that a larger disk can make while the smaller ones are in a gate. */
    private Production moveOpposite(int gate) {
        return Production.move(HanoiMove.of(
                ring.pegs().get((gate + 2) % FourPegRing.PEGS), ring.pegs().get((gate + 3) % FourPegRing.PEGS)));
    }
}
