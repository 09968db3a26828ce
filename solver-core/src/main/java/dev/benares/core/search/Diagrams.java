package dev.benares.core.search;

import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.Position;
import java.util.function.Supplier;

/**
 * Cost functions as edge-valued decision diagrams. A node has a branch for each value of the first variable, with a cost on its edge;
 * the least of those is 0. Nodes are interned, so functions that differ by a constant are one node. Their numbers are unsigned.
 */
public final class Diagrams implements AutoCloseable {
    /** The function that is 0 everywhere, of any number of variables. It is also what an infinite edge leads to. */
    public static final int ZERO_NODE = 0;

    private static final int DEEPEST = Position.MAX_PIECES + 1;

    private final Costs costs;
    private final int branches;

    /** A row is the edges' nodes, their costs, and the function's greatest cost. */
    private final RowTable nodes;

    private final Memo memo;
    private final int greatestColumn;
    private final int[] row;
    private final long[][] edgesAt;
    private final int[][] childrenAt;
    private final int[][] oneAt;
    private final int[][] otherAt;

    public Diagrams(Supplier<PageSource> memory, Costs costs, int branches) {
        this.costs = costs;
        this.branches = branches;
        this.greatestColumn = edgeColumn(branches);
        this.row = new int[greatestColumn + costs.width()];
        this.nodes = new RowTable(memory, row.length, greatestColumn, this::newestChild);
        this.edgesAt = new long[DEEPEST][branches];
        this.childrenAt = new int[DEEPEST][branches];
        this.oneAt = new int[DEEPEST][greatestColumn];
        this.otherAt = new int[DEEPEST][greatestColumn];
        this.memo = new Memo(memory, costs);
        nodes.add(row);
    }

    public RowTable table() {
        return nodes;
    }

    public long bytes() {
        return nodes.bytes() + memo.bytes();
    }

    private int edgeColumn(int branch) {
        return branches + branch * costs.width();
    }

    public long edge(int node, int branch) {
        return costs.read(nodes, node, edgeColumn(branch));
    }

    public int child(int node, int branch) {
        return nodes.get(node, branch);
    }

    static int newer(int one, int other) {
        return Math.max(one + Integer.MIN_VALUE, other + Integer.MIN_VALUE) - Integer.MIN_VALUE;
    }

    private int newestChild(int[] node) {
        int newest = node[0];
        for (int branch = 1; branch < branches; branch++) {
            newest = newer(newest, node[branch]);
        }
        return newest;
    }

    private long greatest(int node) {
        return node == ZERO_NODE ? 0 : costs.read(nodes, node, greatestColumn);
    }

    /** Whether a cost plus a node is nowhere above a bound. */
    public boolean isBelow(long cost, int node, long bound) {
        return !costs.less(bound, costs.add(cost, greatest(node)));
    }

    /** The node with these edges, the least of which must be 0. */
    public int node(long[] edges, int[] children) {
        for (int branch = 0; branch < branches; branch++) {
            row[branch] = children[branch];
            costs.write(edges[branch], row, edgeColumn(branch));
        }
        int found = nodes.find(row);
        if (found != RowTable.NONE) {
            return found;
        }
        long greatest = 0;
        for (int branch = 0; branch < branches; branch++) {
            long cost = costs.add(edges[branch], greatest(children[branch]));
            greatest = costs.less(greatest, cost) ? cost : greatest;
        }
        costs.write(greatest, row, greatestColumn);
        return nodes.add(row);
    }

    /** The pointwise minimum of two functions, each a finite cost plus a node. Its own cost is the lesser of the two. */
    public int minimum(long cost, int node, long otherCost, int otherNode) {
        memo.fit(nodes.size());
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
        int slot = memo.slotOf(one, other, lead);
        int known = memo.find(slot, one, other, lead);
        if (known != RowTable.NONE) {
            return known;
        }
        long[] edges = edgesAt[depth];
        int[] children = childrenAt[depth];
        int[] first = oneAt[depth];
        int[] second = otherAt[depth];
        nodes.read(one, first);
        nodes.read(other, second);
        boolean same = true;
        for (int branch = 0; branch < branches; branch++) {
            long mine = costs.read(first, edgeColumn(branch));
            long theirs = costs.add(costs.read(second, edgeColumn(branch)), lead);
            edges[branch] = costs.less(theirs, mine) ? theirs : mine;
            children[branch] = theirs == Costs.INFINITE
                    ? first[branch]
                    : mine == Costs.INFINITE
                            ? second[branch]
                            : minimum(mine, first[branch], theirs, second[branch], depth + 1);
            same &= edges[branch] == mine && children[branch] == first[branch];
        }
        return memo.remember(slot, one, other, lead, same ? one : node(edges, children));
    }

    /** The function whose branch {@code order[i]} is this one's branch i, on every level. */
    public int reordered(int node, int[] order) {
        memo.fit(nodes.size());
        int code = 0;
        for (int branch : order) {
            code = code * branches + branch;
        }
        return reordered(node, order, code, 0);
    }

    /** It is remembered as an operation on the node and itself, which no minimum is. */
    private int reordered(int node, int[] order, int code, int depth) {
        int slot = memo.slotOf(node, node, code);
        int known = node == ZERO_NODE ? node : memo.find(slot, node, node, code);
        if (known != RowTable.NONE) {
            return known;
        }
        for (int branch = 0; branch < branches; branch++) {
            childrenAt[depth][order[branch]] = reordered(child(node, branch), order, code, depth + 1);
            edgesAt[depth][order[branch]] = edge(node, branch);
        }
        return memo.remember(slot, node, node, code, node(edgesAt[depth], childrenAt[depth]));
    }

    @Override
    public void close() {
        nodes.close();
        memo.close();
    }
}
