package dev.benares.core.puzzle.hanoi;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.search.Renaming;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Names the pegs of a tower so that its start is A, and its arcs are the same whatever its user called the pegs. The stored hashes of
 * proofs depend on every choice here: another choice needs another {@link dev.benares.core.puzzle.PegNaming}.
 */
final class CanonicalPegs {
    private CanonicalPegs() {}

    /** Both ends are whole towers, of one disk or more. */
    static Renaming of(PuzzleSpec spec, Arcs arcs, Ends ends) {
        List<List<Integer>> orders = List.of(List.of(ends.start().placeOf(1)));
        for (int named = 1; named < arcs.pegs(); named++) {
            orders = extended(orders, arcs);
        }
        List<Integer> order = orders.get(0);
        Arcs renamed = Arcs.of(arcs.pegs(), (from, to) -> arcs.allows(order.get(from), order.get(to)));
        String goal = HanoiMove.pegName(order.indexOf(ends.goal().placeOf(1)));
        return new Renaming(
                spec,
                new PuzzleSpec(
                        spec.family(),
                        spec.size(),
                        spec.rule(),
                        spec.pegs(),
                        null,
                        goal,
                        null,
                        renamed.toString(),
                        SolutionSource.SEARCH),
                IntStream.range(0, arcs.pegs()).mapToObj(order::indexOf).toList());
    }

    /** Of all ways to add a peg to one of the orders, those where its arcs to and from the earlier pegs, read as bits, are greatest. */
    private static List<List<Integer>> extended(List<List<Integer>> orders, Arcs arcs) {
        List<List<Integer>> best = new ArrayList<>();
        int greatest = 0;
        for (List<Integer> order : orders) {
            for (int peg = 0; peg < arcs.pegs(); peg++) {
                int bits = 0;
                for (int earlier : order) {
                    bits = 4 * bits + (arcs.allows(earlier, peg) ? 2 : 0) + (arcs.allows(peg, earlier) ? 1 : 0);
                }
                if (bits >= greatest && !order.contains(peg)) {
                    if (bits > greatest) {
                        best.clear();
                    }
                    greatest = bits;
                    best.add(new ArrayList<>(order));
                    best.get(best.size() - 1).add(peg);
                }
            }
        }
        return best;
    }
}
