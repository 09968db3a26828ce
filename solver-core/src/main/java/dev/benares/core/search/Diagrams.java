package dev.benares.core.search;

import dev.benares.core.moves.Position;
import java.util.function.Supplier;

/**
 * Cost functions as edge-valued decision diagrams. A node has a branch for each value of the first variable, with a cost on
 * its edge; the least of those is 0. Nodes are interned, so functions that differ by a constant are one node.
 */
public final class Diagrams implements AutoCloseable {
    /** The function that is 0 everywhere, of any number of variables. It is also what an infinite edge leads to. */
    public static final int ZERO_NODE = 0;

    private static final int DEEPEST = Position.MAX_PIECES + 1;
    private static final int MEMO_WIDTH = 3;

    /** An operation is remembered near its newer node, within so many bits. */
    private static final int SPREAD_BITS = 3;

    private final Supplier<Longs.Pages> memory;
    private final Costs costs;
    private final int branches;

    /** A row is the edges' costs, their nodes two to a long, and the function's greatest cost. */
    private final RowTable nodes;

    private final int greatestColumn;
    private final long[] row;
    private final long[][] edgesAt;
    private final int[][] childrenAt;
    private final long[][] oneAt;
    private final long[][] otherAt;

    /** Results of operations: two nodes, a number, and the result. A new one takes the place of an old. */
    private Longs memo;

    private int memoBits = 10;

    public Diagrams(Supplier<Longs.Pages> memory, Costs costs, int branches) {
        this.memory = memory;
        this.costs = costs;
        this.branches = branches;
        this.greatestColumn = branches + (branches + 1) / 2;
        this.nodes = new RowTable(memory, greatestColumn + 1, greatestColumn, this::newestChild);
        this.row = new long[greatestColumn + 1];
        this.edgesAt = new long[DEEPEST][branches];
        this.childrenAt = new int[DEEPEST][branches];
        this.oneAt = new long[DEEPEST][greatestColumn];
        this.otherAt = new long[DEEPEST][greatestColumn];
        this.memo = new Longs(memory.get(), MEMO_WIDTH).ensure(1L << memoBits);
        nodes.add(row);
    }

    public RowTable table() {
        return nodes;
    }

    public long bytes() {
        return nodes.bytes() + Long.BYTES * MEMO_WIDTH * (1L << memoBits);
    }

    public long edge(int node, int branch) {
        return nodes.get(node, branch);
    }

    public int child(int node, int branch) {
        return half(nodes.get(node, branches + (branch >> 1)), branch);
    }

    /** Of two numbers in one long. */
    public static int half(long pair, int index) {
        return (int) (pair >>> ((index & 1) * Integer.SIZE));
    }

    private int newestChild(long[] node) {
        int newest = 0;
        for (int branch = 0; branch < branches; branch++) {
            newest = Math.max(newest, half(node[branches + (branch >> 1)], branch));
        }
        return newest;
    }

    private long greatest(int node) {
        return node == ZERO_NODE ? 0 : nodes.get(node, greatestColumn);
    }

    /** Whether a cost plus a node is nowhere above a bound. */
    public boolean isBelow(long cost, int node, long bound) {
        return !costs.less(bound, costs.add(cost, greatest(node)));
    }

    /** The node with these edges, the least of which must be 0. */
    public int node(long[] edges, int[] children) {
        for (int branch = 0; branch < branches; branch++) {
            row[branch] = edges[branch];
            row[branches + branch / 2] = branch % 2 == 0
                    ? children[branch]
                    : row[branches + branch / 2] | ((long) children[branch] << Integer.SIZE);
        }
        int found = nodes.find(row);
        if (found >= 0) {
            return found;
        }
        long greatest = 0;
        for (int branch = 0; branch < branches; branch++) {
            long cost = costs.add(edges[branch], greatest(children[branch]));
            greatest = costs.less(greatest, cost) ? cost : greatest;
        }
        row[greatestColumn] = greatest;
        return nodes.add(row);
    }

    /** The pointwise minimum of two functions, each a finite cost plus a node. Its own cost is the lesser of the two. */
    public int minimum(long cost, int node, long otherCost, int otherNode) {
        fitMemo();
        return minimum(cost, node, otherCost, otherNode, 0);
    }

    private int minimum(long cost, int node, long otherCost, int otherNode, int depth) {
        if (node == otherNode) {
            return node;
        }
        return costs.less(otherCost, cost) || (cost == otherCost && otherNode < node)
                ? lower(otherNode, node, costs.subtract(cost, otherCost), depth)
                : lower(node, otherNode, costs.subtract(otherCost, cost), depth);
    }

    /** The minimum of one node, and of another plus {@code lead}. */
    private int lower(int one, int other, long lead, int depth) {
        if (!costs.less(lead, greatest(one))) {
            return one;
        }
        long pair = ((long) one << Integer.SIZE) | other;
        long slot = slotOf(pair, lead);
        if (memo.get(slot, 0) == pair && memo.get(slot, 1) == lead) {
            return (int) memo.get(slot, 2);
        }
        long[] edges = edgesAt[depth];
        int[] children = childrenAt[depth];
        long[] first = oneAt[depth];
        long[] second = otherAt[depth];
        nodes.read(one, first);
        nodes.read(other, second);
        boolean same = true;
        for (int branch = 0; branch < branches; branch++) {
            long mine = first[branch];
            long theirs = costs.add(second[branch], lead);
            int child = half(first[branches + (branch >> 1)], branch);
            int otherChild = half(second[branches + (branch >> 1)], branch);
            edges[branch] = costs.less(theirs, mine) ? theirs : mine;
            children[branch] = theirs == Costs.INFINITE
                    ? child
                    : mine == Costs.INFINITE ? otherChild : minimum(mine, child, theirs, otherChild, depth + 1);
            same &= edges[branch] == mine && children[branch] == child;
        }
        return remember(slot, pair, lead, same ? one : node(edges, children));
    }

    /** The function whose branch {@code order[i]} is this one's branch i, on every level. */
    public int reordered(int node, int[] order) {
        fitMemo();
        long code = 0;
        for (int branch : order) {
            code = code * branches + branch;
        }
        return reordered(node, order, ~code, 0);
    }

    private int reordered(int node, int[] order, long code, int depth) {
        if (node == ZERO_NODE) {
            return node;
        }
        long slot = slotOf(node, code);
        if (memo.get(slot, 0) == node && memo.get(slot, 1) == code) {
            return (int) memo.get(slot, 2);
        }
        for (int branch = 0; branch < branches; branch++) {
            childrenAt[depth][order[branch]] = reordered(child(node, branch), order, code, depth + 1);
            edgesAt[depth][order[branch]] = edge(node, branch);
        }
        return remember(slot, node, code, node(edgesAt[depth], childrenAt[depth]));
    }

    private long slotOf(long pair, long number) {
        long newest = Math.max(pair >>> Integer.SIZE, pair & 0xFFFFFFFFL);
        return (newest + (RowTable.mix(pair * 0x2545F4914F6CDD1DL + number) >>> (Long.SIZE - SPREAD_BITS)))
                & ((1L << memoBits) - 1);
    }

    private int remember(long slot, long pair, long number, int result) {
        memo.set(slot, 0, pair);
        memo.set(slot, 1, number);
        memo.set(slot, 2, result);
        return result;
    }

    /** The memo grows with the nodes, between operations, and keeps what it has. */
    private void fitMemo() {
        while (nodes.size() > 1L << memoBits) {
            Longs larger = new Longs(memory.get(), MEMO_WIDTH).ensure(2L << memoBits);
            try (Longs old = memo) {
                memo = larger;
                long end = 1L << memoBits++;
                for (long slot = 0; slot < end; slot++) {
                    if (old.get(slot, 0) != 0) {
                        remember(slotOf(old.get(slot, 0), old.get(slot, 1)), old.get(slot, 0), old.get(slot, 1), (int)
                                old.get(slot, 2));
                    }
                }
            }
        }
    }

    @Override
    public void close() {
        nodes.close();
        memo.close();
    }
}
