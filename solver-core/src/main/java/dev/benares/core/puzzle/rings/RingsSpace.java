package dev.benares.core.puzzle.rings;

import dev.benares.core.search.breadth.StateSpace;
import dev.benares.core.search.breadth.WordMoves;

/** A bit for each ring that is on. The first six rings are a word's bits, and a block is one word. */
final class RingsSpace implements StateSpace {
    private static final int IN_A_WORD = 6;

    private final int rings;
    private final int blocks;
    private final WordMoves within;
    /** The next ring moves when only the last of the word's is on, and a later one when none is. */
    private final WordMoves nextRing = staying(1 << (IN_A_WORD - 1));

    private final WordMoves laterRing = staying(0);

    RingsSpace(int rings) {
        this.rings = rings;
        this.blocks = 1 << Math.max(0, rings - IN_A_WORD);
        int positions = 1 << Math.min(rings, IN_A_WORD);
        WordMoves.Builder moves = new WordMoves.Builder();
        for (int position = 0; position < positions; position++) {
            for (int ring : new int[] {0, 1, Integer.lowestOneBit(position) << 1}) {
                moves.add(ring < positions ? position ^ ring : position, position);
            }
        }
        this.within = moves.build();
    }

    private static WordMoves staying(int position) {
        WordMoves.Builder moves = new WordMoves.Builder();
        moves.add(position, position);
        return moves.build();
    }

    @Override
    public int blocks() {
        return blocks;
    }

    @Override
    public int blockWords() {
        return 1;
    }

    @Override
    public long fullWord() {
        return -1;
    }

    @Override
    public boolean isBipartite() {
        return false;
    }

    @Override
    public long goal() {
        return 0;
    }

    @Override
    public long start() {
        return (1L << rings) - 1;
    }

    @Override
    public void links(int block, Links links) {
        int twin = block ^ blocks;
        int later = Integer.lowestOneBit(block % blocks) << 1;
        links.move(twin, within);
        if (blocks > 1) {
            links.move(twin ^ 1, nextRing);
        }
        if (later > 0 && later < blocks) {
            links.move(twin ^ later, laterRing);
        }
    }
}
