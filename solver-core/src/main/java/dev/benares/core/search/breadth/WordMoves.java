package dev.benares.core.search.breadth;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Moves between the positions of two blocks, sorted so that one rotation and one mask make all that go equally far. */
public final class WordMoves {
    private final int[] targets;
    /** Where the steps of each target end. */
    private final int[] ends;
    /** A source word above six bits of rotation. */
    private final int[] steps;

    private final long[] masks;

    /** Collects moves, as bits counted through a block's words. */
    public static final class Builder {
        private final SortedMap<Integer, Map<Integer, Long>> byTarget = new TreeMap<>();

        public void add(int source, int target) {
            byTarget.computeIfAbsent(target >> 6, word -> new HashMap<>())
                    .merge((source & ~63) | ((target - source) & 63), 1L << target, (one, other) -> one | other);
        }

        public WordMoves build() {
            return new WordMoves(byTarget);
        }
    }

    private WordMoves(SortedMap<Integer, Map<Integer, Long>> byTarget) {
        targets = byTarget.keySet().stream().mapToInt(word -> word).toArray();
        ends = byTarget.values().stream().mapToInt(Map::size).toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        steps = byTarget.values().stream()
                .flatMap(moves -> moves.keySet().stream())
                .mapToInt(step -> step)
                .toArray();
        masks = byTarget.values().stream()
                .flatMap(moves -> moves.values().stream())
                .mapToLong(mask -> mask)
                .toArray();
    }

    void apply(long[] from, long[] into, long fullWord) {
        for (int i = 0, step = 0; i < targets.length; step = ends[i++]) {
            long word = into[targets[i]];
            if (word != fullWord) {
                for (int end = ends[i]; step < end; step++) {
                    word |= Long.rotateLeft(from[steps[step] >>> 6], steps[step]) & masks[step];
                }
                into[targets[i]] = word;
            }
        }
    }
}
