package dev.benares.core.puzzle.slide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * One turn of IDA* on a solvable board. It keeps its open nodes in the fixed order of their ways, so it finds the same shortest
 * solution whatever the tables, and a part that was begun with some can go on with others. It expands the first few at once,
 * but counts a node only when all before it are done, and not on the way back to where a part begins. So the count is that of
 * a plain search, whatever the pauses.
 */
public final class ShortestSearch {
    private static final int NODES_BETWEEN_LOOKS = 1 << 13;

    private final Expansion expansion;
    /** The first in order is the last here. */
    private final List<SearchNode> open = new ArrayList<>();

    private long nodes;
    /** Nodes that were expanded ahead of their turn, and come after all that are open. */
    private long trailing;

    private ShortestSearch(Expansion expansion) {
        this.expansion = expansion;
    }

    /** Searches a part to its end, to a solution, or until {@code enough}, which is told round numbers of nodes as they are passed. */
    public static SearchState.Turn turn(
            BoardTask task, PatternTables patterns, int bound, SearchPart part, LongPredicate enough) {
        SearchNode root = SearchNode.root(task, patterns);
        int estimate = Math.max(root.estimate, root.image);
        if (estimate > bound) {
            return new SearchState.Turn(bound, part, List.of(), 0, estimate, patterns.heuristic);
        }
        ShortestSearch search = new ShortestSearch(new Expansion(task.board().box(), patterns, bound));
        search.retrace(root, part);
        search.run(enough);
        return new SearchState.Turn(bound, part, search.rest(part.fixed()), search.nodes, estimate, patterns.heuristic);
    }

    private void retrace(SearchNode root, SearchPart part) {
        SearchNode node = root;
        while (node != null && node.depth < part.ways().length() && !node.isGoal()) {
            SearchNode parent = node;
            int way = part.ways().charAt(parent.depth) - '0';
            node = null;
            for (int move = expansion.expand(new SearchNode[] {parent}) - 1; move >= 0; move--) {
                SearchNode child = expansion.child(parent, move);
                if (child.way == way) {
                    node = child;
                } else if (child.way > way && parent.depth >= part.fixed()) {
                    open.add(child);
                }
            }
        }
        if (node != null) {
            open.add(node);
        }
    }

    private void run(LongPredicate enough) {
        for (long look = NODES_BETWEEN_LOOKS; !open.isEmpty(); expandFirst()) {
            SearchNode first = open.get(open.size() - 1);
            nodes += first.before;
            first.before = 0;
            if (first.isGoal() || (nodes >= look && enough.test(look))) {
                return;
            }
            look += nodes >= look ? NODES_BETWEEN_LOOKS : 0;
        }
        nodes += trailing;
    }

    /** Puts their children in the place of the first nodes. A goal stays, until it is the very first. */
    private void expandFirst() {
        SearchNode[] taken = new SearchNode[Math.min(open.size(), Expansion.MOST_NODES)];
        for (int number = 0; number < taken.length; number++) {
            taken[number] = open.remove(open.size() - 1);
        }
        int move = expansion.expand(taken) - 1;
        for (int number = taken.length - 1; number >= 0; number--) {
            SearchNode node = taken[number];
            for (; move >= 0 && expansion.nodeOf(move) == number; move--) {
                open.add(expansion.child(node, move));
            }
            if (node.isGoal()) {
                open.add(node);
            } else if (open.isEmpty()) {
                trailing += node.before + 1;
            } else {
                open.get(open.size() - 1).before += node.before + 1;
            }
        }
    }

    /** In two, parted at the first fork, so that another thread can help. */
    private List<SearchPart> rest(int fixed) {
        if (open.isEmpty()) {
            return List.of();
        }
        SearchNode first = open.get(open.size() - 1);
        String ways = first.ways();
        if (first.isGoal() || open.size() == 1) {
            return List.of(new SearchPart(first.isGoal() ? SearchPart.SOLUTION : fixed, ways));
        }
        int fork = Arrays.mismatch(ways.toCharArray(), open.get(0).ways().toCharArray());
        return List.of(
                new SearchPart(fork + 1, ways),
                new SearchPart(fixed, ways.substring(0, fork) + (char) (ways.charAt(fork) + 1)));
    }
}
