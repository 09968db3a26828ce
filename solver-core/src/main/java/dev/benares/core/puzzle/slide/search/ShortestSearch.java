package dev.benares.core.puzzle.slide.search;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.patterns.PatternTables;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * One slice of IDA* on a solvable board. It keeps its open nodes in the fixed order of their ways, so unless it probes it finds the same
 * shortest solution whatever the tables, and a part that was begun with some can go on with others. It expands the first few at once,
 * but counts a node only when all before it are done, and not on the way back to where a part begins. So the count is that of
 * a plain search, whatever the pauses.
 */
public final class ShortestSearch {
    private static final int NODES_BETWEEN_LOOKS = 1 << 13;

    /** The first in order is on top. */
    private final SearchNodes open;

    private final SearchNodes taken;
    private final Expansion expansion;

    private long nodes;
    /** Nodes that were expanded ahead of their slice, and come after all that are open. */
    private long trailing;

    private ShortestSearch(PatternTables patterns, int bound, int reach) {
        open = new SearchNodes(patterns.tables.length, bound);
        taken = new SearchNodes(patterns.tables.length, bound);
        expansion = new Expansion(patterns, taken, Probes.limits(bound, reach));
    }

    /** Searches a part to its end, to a solution, or until {@code enough}, which is told round numbers of nodes as they are passed. */
    public static SearchState.Slice slice(
            BoardTask task, PatternTables patterns, int bound, SearchPart part, LongPredicate enough) {
        ShortestSearch search = new ShortestSearch(patterns, bound, part.reach());
        int[] tiles = task.board().homesIn(task.goal());
        int blank = task.board().blank();
        search.open.pushRoot(tiles, blank, patterns.read(tiles, blank), patterns.firstMirrored);
        int estimate = search.open.estimate(0, search.open.higherSide(0));
        if (estimate > bound) {
            return new SearchState.Slice(bound, part, List.of(), 0, estimate, patterns.heuristic);
        }
        search.retrace(part);
        search.run(enough);
        return new SearchState.Slice(bound, part, search.rest(part), search.nodes, estimate, patterns.heuristic);
    }

    /** Replaces the root by the node where the part begins, above all that come after it in the part. */
    private void retrace(SearchPart part) {
        boolean onTheWay = true;
        for (int depth = 0; onTheWay && depth < part.ways().length() && !open.isGoal(open.top()); depth++) {
            int way = part.ways().charAt(depth) - '0';
            onTheWay = false;
            taken.takeTopOf(open, 1);
            for (int move = expansion.expand() - 1; move >= 0; move--) {
                onTheWay |= expansion.wayOf(move) == way;
                if (expansion.wayOf(move) == way || (expansion.wayOf(move) > way && depth >= part.fixed())) {
                    expansion.pushChild(move, open);
                }
            }
        }
    }

    private void run(LongPredicate enough) {
        for (long look = NODES_BETWEEN_LOOKS; !open.isEmpty(); expandFirst()) {
            nodes += open.takeBefore(open.top());
            if (open.isGoal(open.top()) || (nodes >= look && enough.test(look))) {
                return;
            }
            look += nodes >= look ? NODES_BETWEEN_LOOKS : 0;
        }
        nodes += trailing;
    }

    /** Puts their children in the place of the first nodes. A goal stays, until it is the very first. */
    private void expandFirst() {
        int count = Math.min(open.size(), Expansion.MOST_NODES);
        taken.takeTopOf(open, count);
        int move = expansion.expand() - 1;
        for (int number = 0; number < count; number++) {
            int node = taken.node(number);
            for (; move >= 0 && expansion.nodeOf(move) == node; move--) {
                expansion.pushChild(move, open);
            }
            if (taken.isGoal(node)) {
                open.pushCopy(taken, node);
            } else if (open.isEmpty()) {
                trailing += taken.takeBefore(node) + 1;
            } else {
                open.addBefore(open.top(), taken.takeBefore(node) + 1);
            }
        }
    }

    /** In two, parted at the first fork, so that another thread can help. */
    private List<SearchPart> rest(SearchPart part) {
        if (open.isEmpty()) {
            return List.of();
        }
        String ways = open.ways(open.top());
        boolean solved = open.isGoal(open.top());
        if (solved || open.size() == 1) {
            return List.of(new SearchPart(part.reach(), solved ? SearchPart.SOLUTION : part.fixed(), ways));
        }
        int fork = Arrays.mismatch(ways.toCharArray(), open.ways(0).toCharArray());
        return List.of(
                new SearchPart(part.reach(), fork + 1, ways),
                new SearchPart(part.reach(), part.fixed(), ways.substring(0, fork) + (char) (ways.charAt(fork) + 1)));
    }
}
