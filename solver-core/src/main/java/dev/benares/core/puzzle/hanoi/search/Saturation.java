package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.search.Costs;
import dev.benares.core.search.Diagrams;
import dev.benares.core.search.RowTable;
import java.util.ArrayList;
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

    /** A row is the question in two ints, a cost for each gate, and a node for each gate of an arc. */
    final RowTable answers;

    private final int count;
    private final int[][] arcs;

    /** For each peg and gate, a bit for each arc that leaves the peg through the gate. */
    private final long[][] leaving;

    private final Level[] levels = new Level[Position.MAX_PIECES + 1];
    private final int[] question = new int[2];
    private final int nodeColumn;
    private Runnable tick = () -> {};
    private int untilTick;
    private @Nullable StepListener listener;

    /** Is told of each new answer for one disk or more, with the steps that made it. */
    interface StepListener {
        void answered(int disks, int answer, List<Step> steps);
    }

    /** The largest disk arrives on a peg, with the smaller ones in a gate at a cost plus a node. */
    record Step(int peg, int from, int gate, long cost, int node) {}

    /** The work on one number of disks: for each peg of the largest, a function on every gate. */
    private final class Level {
        private final long[][] cost;
        private final int[][] node;
        private final int[] row = new int[answers.width()];
        private final int[] smaller = new int[answers.width()];
        private final List<Step> steps = new ArrayList<>();
        private final long[] edges;
        private final int[] children;

        /** A bit for each arc whose move is still to be tried. */
        private long pending;

        Level(int pegs) {
            cost = new long[pegs][count];
            node = new int[pegs][count];
            edges = new long[pegs - 2];
            children = new int[pegs - 2];
        }
    }

    Saturation(Arcs allowed, Gates gates, Supplier<PageSource> memory) {
        int pegs = allowed.pegs();
        this.gates = gates;
        this.count = gates.answered();
        this.costs = new Costs(memory, allowed.haveShed());
        this.diagrams = new Diagrams(memory, costs, pegs - 2);
        this.nodeColumn = costColumn(count);
        this.answers = new RowTable(memory, nodeColumn + gates.ofArcs(), 2, row -> row[0] >>> 2);
        this.arcs = IntStream.range(0, pegs * pegs)
                .filter(i -> allowed.allows(i / pegs, i % pegs))
                .mapToObj(i -> new int[] {i / pegs, i % pegs, gates.ofArc(i / pegs, i % pegs)})
                .toArray(int[][]::new);
        this.leaving = new long[pegs][count];
        for (int i = 0; i < arcs.length; i++) {
            leaving[arcs[i][0]][arcs[i][2]] |= 1L << i;
        }
    }

    private Level level(int disks) {
        if (levels[disks] == null) {
            levels[disks] = new Level(gates.pegs());
        }
        return levels[disks];
    }

    void setTick(Runnable each) {
        tick = each;
    }

    void tellSteps(StepListener each) {
        listener = each;
    }

    private int costColumn(int gate) {
        return 2 + gate * costs.width();
    }

    long cost(int answer, int gate) {
        return costs.read(answers, answer, costColumn(gate));
    }

    /** A gate of one position has only its cost. */
    int node(int answer, int gate) {
        return gate < gates.ofArcs() ? answers.get(answer, nodeColumn + gate) : Diagrams.ZERO_NODE;
    }

    /** The number of an answer that is known, or {@link RowTable#NONE}. */
    int find(int disks, int gate, int node) {
        return answers.find(ask(disks, gate, node, question));
    }

    /** What the answer to a function on one gate gives a position of another, which has a digit for each disk. */
    long costOf(int gate, int input, int targetGate, String position) {
        Gates.Gate entry = gates.get(gate);
        int target = entry.modelOf(targetGate);
        int answer = answer(position.length(), gate, input);
        long cost = cost(answer, target);
        int node = node(answer, target);
        for (int disk = position.length(); disk > 0 && node != Diagrams.ZERO_NODE; disk--) {
            int branch = gates.get(target).branchOf(Gates.indexOf(entry.symmetry, position.charAt(disk - 1) - '0'));
            cost = costs.add(cost, diagrams.edge(node, branch));
            node = diagrams.child(node, branch);
        }
        return cost;
    }

    /** The gate that an answer starts from, and the function on it. */
    int gateOf(int answer) {
        return answers.get(answer, 1) & 0xFF;
    }

    int inputOf(int answer) {
        return answers.get(answer, 0);
    }

    private int[] ask(int disks, int gate, int node, int[] row) {
        row[0] = node;
        row[1] = (disks << Byte.SIZE) | gates.get(gate).model;
        return row;
    }

    /** The answer for a gate's model. */
    int answer(int disks, int gate, int node) {
        int known = find(disks, gate, node);
        if (known != RowTable.NONE) {
            return known;
        }
        if (--untilTick < 0) {
            untilTick = 64;
            tick.run();
        }
        Level level = level(disks);
        Arrays.fill(level.row, 0);
        level.steps.clear();
        if (disks > 0) {
            saturate(disks, gates.get(gate).model, node, listener == null ? null : level.steps);
            for (int each = 0; each < count; each++) {
                gather(level, disks, each);
            }
        }
        int answer = answers.add(ask(disks, gate, node, level.row));
        if (listener != null && disks > 0) {
            listener.answered(disks, answer, level.steps);
        }
        return answer;
    }

    /** Moves the largest disk, the cheapest move first, until no move improves anything. */
    void saturate(int disks, int gate, int node, @Nullable List<Step> steps) {
        Level level = level(disks);
        for (long[] cost : level.cost) {
            Arrays.fill(cost, Costs.INFINITE);
        }
        level.pending = 0;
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
            level.pending &= ~(1L << next);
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
        for (long left = level.pending; left != 0; left &= left - 1) {
            int i = Long.numberOfTrailingZeros(left);
            if (costs.less(level.cost[arcs[i][0]][arcs[i][2]], least)) {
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
        Level level = level(disks);
        Gates.Gate entry = gates.get(step.gate());
        answers.read(answer(disks - 1, step.gate(), step.node()), level.smaller);
        long[] known = level.cost[step.peg()];
        int[] nodes = level.node[step.peg()];
        for (int each = 0; each < count; each++) {
            long cost = costs.add(step.cost(), costs.read(level.smaller, costColumn(each)));
            int gate = entry.images[each];
            if (cost == Costs.INFINITE
                    || (known[gate] != Costs.INFINITE && diagrams.isBelow(known[gate], nodes[gate], cost))) {
                continue;
            }
            int[] order = entry.orders[each];
            int node = each < gates.ofArcs() ? level.smaller[nodeColumn + each] : Diagrams.ZERO_NODE;
            node = order == null ? node : diagrams.reordered(node, order);
            int lower = known[gate] == Costs.INFINITE ? node : diagrams.minimum(known[gate], nodes[gate], cost, node);
            if (costs.less(cost, known[gate]) || lower != nodes[gate]) {
                known[gate] = costs.less(cost, known[gate]) ? cost : known[gate];
                nodes[gate] = lower;
                level.pending |= leaving[step.peg()][gate];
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
        costs.write(least, level.row, costColumn(index));
        if (gate.width() > 1 && least != Costs.INFINITE) {
            for (int branch = 0; branch < gate.width(); branch++) {
                int peg = gate.peg(disks, branch);
                level.edges[branch] = costs.subtract(level.cost[peg][index], least);
                level.children[branch] =
                        level.edges[branch] == Costs.INFINITE ? Diagrams.ZERO_NODE : level.node[peg][index];
            }
            level.row[nodeColumn + index] = diagrams.node(level.edges, level.children);
        }
    }

    @Override
    public void close() {
        answers.close();
        diagrams.close();
        costs.table().close();
    }
}
