package dev.benares.core.puzzle.slide.search;

import static java.util.Objects.requireNonNull;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Box;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An automaton that knows a path whose last moves are needless: a shorter or an earlier sequence does the same, within the
 * same cells (Taylor and Korf, 1993). The first shortest solution has no such moves, so a search may leave those paths out.
 */
public final class Detours {
    static final int START = 0;
    static final int NEEDLESS = -1;

    private static final int FLAT_WAYS = 4;
    /** Learning takes three times as long for each move more, which only the searches of large boxes repay. */
    private static final int LONGEST_IN_SMALL_BOX = 6;

    private static final int LONGEST_IN_LARGE_BOX = 10;
    /** The row length of a plane on which no sequence reaches a side. */
    private static final int SIDE = 2 * LONGEST_IN_LARGE_BOX + 3;

    private static final int[] STEPS = {-SIDE, SIDE, -1, 1};
    private static final Map<Integer, int[]> LEARNT = new ConcurrentHashMap<>();

    private Detours() {}

    /** At {@code state + way}, the next state or {@link #NEEDLESS}. With walls or layers it knows only a move that is taken back. */
    public static int[] of(Box box) {
        boolean open = box.walls().isEmpty() && box.shape().layers() == 1;
        return LEARNT.computeIfAbsent(
                !open ? 2 : box.cells() > BoardTask.ALWAYS_SHORTEST_CELLS ? LONGEST_IN_LARGE_BOX : LONGEST_IN_SMALL_BOX,
                longest -> automaton(needless(longest)));
    }

    /** Breadth first and in the order of the ways, so that a sequence meets all that come before it. */
    private static Set<String> needless(int longest) {
        Set<String> needless = IntStream.range(0, Box.WAYS)
                .mapToObj(way -> way + "" + Box.back(way))
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, List<Long>> reaches = new HashMap<>();
        int[] plane = IntStream.range(0, SIDE * SIDE).toArray();
        for (Deque<String> open = new ArrayDeque<>(List.of("")); !open.isEmpty(); ) {
            String ways = open.poll();
            long reach = reach(ways);
            List<Long> earlier = reaches.computeIfAbsent(effect(ways, plane), unused -> new ArrayList<>(1));
            if (earlier.stream().anyMatch(other -> (other & ~reach) == 0)) {
                needless.add(ways);
                continue;
            }
            earlier.add(reach);
            for (int way = 0; way < FLAT_WAYS && ways.length() < longest; way++) {

                if (longestEnd(ways + way, needless) == null) {
                    open.add(ways + way);
                }
            }
        }
        return needless;
    }

    /** A bit for each row and each column that the blank visits. */
    private static long reach(String ways) {
        long reach = 0;
        for (int i = 0, cell = SIDE * SIDE / 2; i <= ways.length(); i++) {
            reach |= (1L << (cell / SIDE)) | (1L << (SIDE + cell % SIDE));
            cell += i < ways.length() ? STEPS[ways.charAt(i) - '0'] : 0;
        }
        return reach;
    }

    /** Each cell that gets another tile, and that tile. The plane is left as it was. */
    private static String effect(String ways, int[] plane) {
        int[] visited = new int[ways.length() + 1];
        visited[0] = SIDE * SIDE / 2;
        for (int i = 0; i < ways.length(); i++) {
            visited[i + 1] = visited[i] + STEPS[ways.charAt(i) - '0'];
            plane[visited[i]] = plane[visited[i + 1]];
            plane[visited[i + 1]] = SIDE * SIDE / 2;
        }
        Arrays.sort(visited);
        StringBuilder effect = new StringBuilder();
        for (int cell : visited) {
            if (plane[cell] != cell) {
                effect.append((char) cell).append((char) plane[cell]);
                plane[cell] = cell;
            }
        }
        return effect.toString();
    }

    private static @Nullable String longestEnd(String ways, Set<String> among) {
        for (int from = 0; from <= ways.length(); from++) {
            if (among.contains(ways.substring(from))) {
                return ways.substring(from);
            }
        }
        return null;
    }

    /** A state is the longest end of the path with which a needless sequence begins. */
    private static int[] automaton(Set<String> needless) {
        Map<String, Integer> states = new HashMap<>(Map.of("", START));
        for (String ways : needless) {
            for (int length = 1; length < ways.length(); length++) {
                states.putIfAbsent(ways.substring(0, length), states.size() * Box.WAYS);
            }
        }
        int[] next = new int[states.size() * Box.WAYS];
        states.forEach((ways, state) -> {
            for (int way = 0; way < Box.WAYS; way++) {
                next[state + way] = longestEnd(ways + way, needless) != null
                        ? NEEDLESS
                        : requireNonNull(states.get(longestEnd(ways + way, states.keySet())));
            }
        });
        return next;
    }
}
