package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.search.Costs;
import dev.benares.core.search.Diagrams;
import dev.benares.core.search.Longs;
import dev.benares.core.search.RowTable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Saturation over decision diagrams (Ciardo and Siminiceanu, 2002), cut down to a tower. It answers one question, and
 * remembers each answer: starting anywhere in a gate at a given cost, what is the least cost of each position of every gate?
 */
final class Saturation implements AutoCloseable {
    /** Where a step's input came from, if not from a move of the largest disk. */
    static final int FROM_INPUT = -1;

    final Gates gates;
    final Costs costs;
    final Diagrams diagrams;

    /** A row is the question, and for each gate a cost and a node. */
    final RowTable answers;

    private final int count;
    private final int[][] arcs;
    private final Level[] levels = new Level[Position.MAX_PIECES + 1];
    private final long[] question = new long[1];
    private Runnable tick = () -> {};
    private int untilTick;

    /** The largest disk arrives on a peg, with the smaller ones in a gate at a cost plus a node. */
    record Step(int peg, int from, int gate, long cost, int node) {}

    /** The work on one number of disks: for each peg of the largest, a function on every gate. */
    private final class Level {
        private final long[][] cost;
        private final int[][] node;
        private final boolean[] pending = new boolean[arcs.length];
        private final long[] row = new long[answers.width()];
        private final long[] smaller = new long[answers.width()];
        private final long[] edges;
        private final int[] children;

        Level(int pegs) {
            cost = new long[pegs][count];
            node = new int[pegs][count];
            edges = new long[pegs - 2];
            children = new int[pegs - 2];
        }
    }

    Saturation(Arcs allowed, Gates gates, Supplier<Longs.Pages> memory) {
        int pegs = allowed.pegs();
        this.gates = gates;
        this.count = gates.answered();
        this.costs = new Costs(memory);
        this.diagrams = new Diagrams(memory, costs, pegs - 2);
        this.answers = new RowTable(memory, 1 + count + (count + 1) / 2, 1, row -> (int) row[0]);
        this.arcs = IntStream.range(0, pegs * pegs)
                .filter(i -> allowed.allows(i / pegs, i % pegs))
                .mapToObj(i -> new int[] {i / pegs, i % pegs, gates.ofArc(i / pegs, i % pegs)})
                .toArray(int[][]::new);
        Arrays.setAll(levels, disks -> new Level(pegs));
    }

    void setTick(Runnable each) {
        tick = each;
    }

    long cost(int answer, int gate) {
        return answers.get(answer, 1 + gate);
    }

    int node(int answer, int gate) {
        return Diagrams.half(answers.get(answer, 1 + count + gate / 2), gate);
    }

    /** The number of an answer that is known, or a negative number. */
    int find(int disks, int gate, int node) {
        question[0] = questionOf(disks, gate, node);
        return answers.find(question);
    }

    private long questionOf(int disks, int gate, int node) {
        return ((long) disks << 48) | ((long) gates.get(gate).model << Integer.SIZE) | node;
    }

    /** The answer for a gate's model. */
    int answer(int disks, int gate, int node) {
        int known = find(disks, gate, node);
        if (known >= 0) {
            return known;
        }
        if (--untilTick < 0) {
            untilTick = 64;
            tick.run();
        }
        Level level = levels[disks];
        Arrays.fill(level.row, 0);
        if (disks > 0) {
            saturate(disks, gates.get(gate).model, node, null);
            for (int each = 0; each < count; each++) {
                gather(level, disks, each);
            }
        }
        level.row[0] = questionOf(disks, gate, node);
        return answers.add(level.row);
    }

    /** Moves the largest disk, the cheapest move first, until no move improves anything. */
    void saturate(int disks, int gate, int node, @Nullable List<Step> steps) {
        Level level = levels[disks];
        for (long[] cost : level.cost) {
            Arrays.fill(cost, Costs.INFINITE);
        }
        Arrays.fill(level.pending, false);
        Gates.Gate entry = gates.get(gate);
        for (int branch = 0; branch < entry.width(); branch++) {
            if (diagrams.edge(node, branch) != Costs.INFINITE) {
                take(
                        disks,
                        new Step(
                                entry.peg(disks, branch),
                                FROM_INPUT,
                                gate,
                                diagrams.edge(node, branch),
                                diagrams.child(node, branch)),
                        steps);
            }
        }
        for (int next = cheapest(level); next >= 0; next = cheapest(level)) {
            level.pending[next] = false;
            int[] arc = arcs[next];
            Step step = new Step(
                    arc[1], arc[0], arc[2], costs.add(level.cost[arc[0]][arc[2]], 1), level.node[arc[0]][arc[2]]);
            if (improves(level, step)) {
                take(disks, step, steps);
            }
        }
    }

    private int cheapest(Level level) {
        int cheapest = -1;
        long least = Costs.INFINITE;
        for (int i = 0; i < arcs.length; i++) {
            if (level.pending[i] && costs.less(level.cost[arcs[i][0]][arcs[i][2]], least)) {
                least = level.cost[arcs[i][0]][arcs[i][2]];
                cheapest = i;
            }
        }
        return cheapest;
    }

    private boolean improves(Level level, Step step) {
        long cost = level.cost[step.peg()][step.gate()];
        int node = level.node[step.peg()][step.gate()];
        return costs.less(step.cost(), cost) || diagrams.minimum(cost, node, step.cost(), step.node()) != node;
    }

    /** Lets the smaller disks go everywhere from a step, and takes the minimum into that peg's functions. */
    private void take(int disks, Step step, @Nullable List<Step> steps) {
        if (steps != null) {
            steps.add(step);
        }
        Level level = levels[disks];
        Gates.Gate entry = gates.get(step.gate());
        answers.read(answer(disks - 1, step.gate(), step.node()), level.smaller);
        long[] known = level.cost[step.peg()];
        int[] nodes = level.node[step.peg()];
        for (int each = 0; each < count; each++) {
            long cost = costs.add(step.cost(), level.smaller[1 + each]);
            int gate = entry.images[each];
            if (cost == Costs.INFINITE
                    || (known[gate] != Costs.INFINITE && diagrams.isBelow(known[gate], nodes[gate], cost))) {
                continue;
            }
            int[] order = entry.orders[each];
            int node = Diagrams.half(level.smaller[1 + count + (each >> 1)], each);
            node = order == null ? node : diagrams.reordered(node, order);
            int lower = known[gate] == Costs.INFINITE ? node : diagrams.minimum(known[gate], nodes[gate], cost, node);
            if (costs.less(cost, known[gate]) || lower != nodes[gate]) {
                known[gate] = costs.less(cost, known[gate]) ? cost : known[gate];
                nodes[gate] = lower;
                for (int i = 0; i < arcs.length; i++) {
                    level.pending[i] |= arcs[i][0] == step.peg() && arcs[i][2] == gate;
                }
            }
        }
    }

    /** The answer on a gate is a node whose branches are its pegs' functions on that gate. */
    private void gather(Level level, int disks, int index) {
        Gates.Gate gate = gates.get(index);
        long least = Costs.INFINITE;
        for (int branch = 0; branch < gate.width(); branch++) {
            long cost = level.cost[gate.peg(disks, branch)][index];
            least = costs.less(cost, least) ? cost : least;
        }
        level.row[1 + index] = least;
        if (gate.width() > 1 && least != Costs.INFINITE) {
            for (int branch = 0; branch < gate.width(); branch++) {
                int peg = gate.peg(disks, branch);
                level.edges[branch] = costs.subtract(level.cost[peg][index], least);
                level.children[branch] =
                        level.edges[branch] == Costs.INFINITE ? Diagrams.ZERO_NODE : level.node[peg][index];
            }
            level.row[1 + count + index / 2] |=
                    (long) diagrams.node(level.edges, level.children) << (index % 2 * Integer.SIZE);
        }
    }

    @Override
    public void close() {
        answers.close();
        diagrams.close();
        costs.table().close();
    }
}
