package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.memory.PageSource;
import dev.benares.core.puzzle.slide.census.RankShift;
import dev.benares.core.search.breadth.BreadthFirstSearch;
import dev.benares.core.search.breadth.StateSpace;
import dev.benares.core.search.breadth.ThreadTeam;
import dev.benares.core.search.breadth.WordMoves;
import java.nio.LongBuffer;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** The placements of one group of tiles, which a breadth-first search from their goal turns into a table. */
public final class PatternSpace implements StateSpace {
    private final Placements placements;
    private final TileGroup group;
    private final int[] sets;
    private final int[] patches;
    private final @Nullable WordMoves[] leaps;

    public PatternSpace(Placements placements, TileGroup group) {
        this.placements = placements;
        this.group = group;
        sets = new int[2 * placements.half];
        patches = new int[sets.length];
        for (int set : placements.sets()) {
            for (int free = ~set & ((1 << group.box().cells()) - 1); free != 0; free &= free - 1) {
                int block = placements.block(set, Integer.numberOfTrailingZeros(free));
                sets[block] = set;
                patches[block] |= Integer.lowestOneBit(free);
            }
        }
        int tiles = placements.tiles;
        leaps = new WordMoves[tiles * tiles];
        for (int pair = 0; pair < leaps.length; pair++) {
            if (pair / tiles != pair % tiles && placements.canLeap(pair)) {
                WordMoves.Builder moves = new WordMoves.Builder();
                for (int rank = (int) RankShift.factorial(tiles) - 1; rank >= 0; rank--) {
                    moves.add(placements.orderAfter(RankShift.bit(rank), pair), RankShift.bit(rank));
                }
                leaps[pair] = moves.build();
            }
        }
    }

    /**
     * Sets, in a table of zeros, the second bit of each placement's distance. Returns false if it gave up.
     *
     * @param memory is for as much again, and is freed
     * @param progress is told the fraction done, by any thread, and returns false to give up
     */
    public boolean fill(LongBuffer table, PageSource memory, ThreadTeam team, DoublePredicate progress) {
        try {
            BreadthFirstSearch search = BreadthFirstSearch.from(this, memory);
            double all = (double) placements.half * RankShift.factorial(placements.tiles);
            long[] held = {1, 0};
            for (int depth = 1; ; depth++) {
                double done = Math.min(1, (held[0] + held[1]) / (2 * all));
                BreadthFirstSearch.BlockSink sink =
                        (depth & 2) == 0 ? (block, found) -> {} : (block, found) -> add(table, block, found);
                if (!search.advance(team, () -> !progress.test(done), sink)) {
                    return false;
                } else if (search.held() == held[depth % 2]) {
                    return true;
                }
                held[depth % 2] = search.held();
            }
        } finally {
            memory.free();
        }
    }

    private static void add(LongBuffer table, int block, long[] found) {
        for (int i = 0, at = block * found.length; i < found.length; i++, at++) {
            table.put(at, table.get(at) | found[i]);
        }
    }

    @Override
    public int blocks() {
        return placements.half;
    }

    @Override
    public int blockWords() {
        return placements.words;
    }

    @Override
    public long fullWord() {
        return (1L << Math.min(RankShift.IN_A_WORD, RankShift.factorial(placements.tiles))) - 1;
    }

    @Override
    public boolean isBipartite() {
        return true;
    }

    @Override
    public long goal() {
        return (long) placements.block(group.homes(), group.blank()) * placements.words * Long.SIZE;
    }

    @Override
    public void links(int block, Links links) {
        int set = sets[block];
        for (int tiles = set & placements.around(patches[block]); tiles != 0; tiles &= tiles - 1) {
            int from = Integer.numberOfTrailingZeros(tiles);
            for (int targets = placements.around(1 << from) & patches[block]; targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                int other = placements.block(set ^ (1 << from) ^ (1 << to), from);
                WordMoves leap = leaps[placements.pair(set, from, to)];
                if (leap == null) {
                    links.copy((long) other * placements.words, 0, placements.words);
                } else {
                    links.move(other, leap);
                }
            }
        }
    }
}
