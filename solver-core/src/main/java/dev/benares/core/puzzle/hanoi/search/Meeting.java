package dev.benares.core.puzzle.hanoi.search;

import static java.math.BigInteger.ONE;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.puzzle.hanoi.HanoiMove;
import dev.benares.core.search.Diagrams;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A search from both ends, for whole towers on two-way arcs that form a tree. In a shortest solution the largest disk never
 * comes back to a peg, since leaving out the moves between would do. So its way is known; the smaller disks are followed
 * along half of it from each end, and meet at its middle move. That spares the deepest questions, which are most of the work.
 */
final class Meeting {
    private final Saturation search;
    private final int disks;
    private final List<Integer> way;
    private final List<Leg> forth;
    private final List<Leg> back;
    private final int middle;
    private final Map<List<Integer>, Long> sums = new HashMap<>();

    /** With the largest disk on a peg, the smaller ones come from one gate, at a cost plus a node, and go to another. */
    private record Leg(int peg, int gate, int node, int nextGate, long nextCost, int nextNode) {}

    /** {@code way} is the pegs of the largest disk, of which there are at least two. */
    Meeting(Saturation search, int disks, List<Integer> way) {
        this.search = search;
        this.disks = disks;
        this.way = way;
        this.middle = way.size() / 2;
        List<Integer> reversed = new ArrayList<>(way);
        Collections.reverse(reversed);
        this.forth = legs(way, middle);
        this.back = legs(reversed, way.size() - middle);
    }

    /** The largest disk's pegs, where the arcs leave it only one way. */
    static Optional<List<Integer>> onlyWay(Arcs arcs, int from, int to) {
        boolean tree = arcs.areTwoWay()
                && Long.bitCount(arcs.bits()) == 2 * (arcs.pegs() - 1)
                && IntStream.range(0, arcs.pegs())
                        .allMatch(peg -> wayOn(arcs, List.of(0), peg).isPresent());
        return tree && from != to ? wayOn(arcs, List.of(from), to) : Optional.empty();
    }

    private static Optional<List<Integer>> wayOn(Arcs arcs, List<Integer> begun, int to) {
        int last = begun.get(begun.size() - 1);
        return last == to
                ? Optional.of(begun)
                : IntStream.range(0, arcs.pegs())
                        .boxed()
                        .filter(next -> arcs.allows(last, next) && !begun.contains(next))
                        .flatMap(next ->
                                wayOn(
                                        arcs,
                                        Stream.concat(begun.stream(), Stream.of(next))
                                                .toList(),
                                        to)
                                        .stream())
                        .findFirst();
    }

    private List<Leg> legs(List<Integer> pegs, int count) {
        List<Leg> legs = new ArrayList<>();
        int gate = search.gates.ofTower(pegs.get(0));
        int node = Diagrams.ZERO_NODE;
        long cost = 0;
        for (int i = 0; i < count; i++) {
            int next = search.gates.ofArc(pegs.get(i), pegs.get(i + 1));
            int answer = search.answer(disks - 1, gate, node);
            int model = search.gates.get(gate).modelOf(next);
            int[] order = search.gates.get(gate).orders[model];
            int reached = order == null
                    ? search.node(answer, model)
                    : search.diagrams.reordered(search.node(answer, model), order);
            cost = search.costs.add(cost, search.cost(answer, model));
            legs.add(new Leg(pegs.get(i), gate, node, next, cost, reached));
            gate = next;
            node = reached;
        }
        return legs;
    }

    private static Leg last(List<Leg> legs) {
        return legs.get(legs.size() - 1);
    }

    BigInteger distance() {
        long ends = search.costs.add(last(forth).nextCost(), last(back).nextCost());
        return search.costs
                .valueOf(search.costs.add(
                        ends, leastSum(last(forth).nextNode(), last(back).nextNode())))
                .add(BigInteger.valueOf(way.size() - 1L));
    }

    /** The least that two functions add up to at any one position. */
    private long leastSum(int one, int other) {
        if (one == Diagrams.ZERO_NODE || other == Diagrams.ZERO_NODE) {
            return 0;
        }
        Long least = sums.get(List.of(one, other));
        if (least == null) {
            least = sumBy(one, other, bestBranch(one, other));
            sums.put(List.of(one, other), least);
        }
        return least;
    }

    private int bestBranch(int one, int other) {
        int best = 0;
        for (int branch = 1; branch < search.gates.get(last(forth).nextGate()).width(); branch++) {
            best = search.costs.less(sumBy(one, other, branch), sumBy(one, other, best)) ? branch : best;
        }
        return best;
    }

    private long sumBy(int one, int other, int branch) {
        Diagrams diagrams = search.diagrams;
        return search.costs.add(
                search.costs.add(diagrams.edge(one, branch), diagrams.edge(other, branch)),
                leastSum(diagrams.child(one, branch), diagrams.child(other, branch)));
    }

    Production solution(Tracing tracing) {
        char[] position = new char[disks - 1];
        int one = last(forth).nextNode();
        int other = last(back).nextNode();
        for (int disk = disks - 1; disk > 0; disk--) {
            int branch = bestBranch(one, other);
            position[disk - 1] =
                    (char) ('0' + search.gates.get(last(forth).nextGate()).peg(disk, branch));
            one = search.diagrams.child(one, branch);
            other = search.diagrams.child(other, branch);
        }
        return Production.of(
                traced(forth, new String(position), tracing),
                Production.move(tracing.move(way.get(middle - 1), way.get(middle))),
                undone(traced(back, new String(position), tracing), new Productions<>()));
    }

    private static Production traced(List<Leg> legs, String end, Tracing tracing) {
        Deque<Production> parts = new ArrayDeque<>();
        String position = end;
        for (int i = legs.size() - 1; i >= 0; i--) {
            Leg leg = legs.get(i);
            Tracing.Path path = tracing.between(leg.gate(), leg.node(), leg.nextGate(), position);
            parts.push(path.moves());
            position = path.source();
            parts.push(
                    i == 0
                            ? Production.NOTHING
                            : Production.move(tracing.move(legs.get(i - 1).peg(), leg.peg())));
        }
        return Production.of(parts.toArray(Production[]::new));
    }

    /** The same moves, each taken back, from the last to the first. */
    private static Production undone(Production moves, Productions<Production> known) {
        return known.production(moves, () -> {
            if (moves.length().equals(ONE)) {
                return Production.move(
                        HanoiMove.of(HanoiMove.to(moves.expand()[0]), HanoiMove.from(moves.expand()[0])));
            }
            List<Production> parts = moves.parts();
            return Production.of(IntStream.range(0, parts.size())
                    .mapToObj(i -> undone(parts.get(parts.size() - 1 - i), known))
                    .toArray(Production[]::new));
        });
    }
}
