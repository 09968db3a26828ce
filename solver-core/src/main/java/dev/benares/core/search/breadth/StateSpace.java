package dev.benares.core.search.breadth;

/**
 * Positions as bits, in two halves of equally many blocks. Every move leads from one half into the other. A puzzle whose
 * positions do not fall into two such classes has them all in each half, and a move that changes nothing.
 */
public interface StateSpace {
    /** Takes the ways into a block. */
    interface Links {
        /** So many words from {@code source} on, all in one block, lead into the block's from {@code offset} on, bit for bit. */
        void copy(long source, int offset, int words);

        /** The block with this number leads into it by these moves. */
        void move(int source, WordMoves moves);
    }

    /** In each half. */
    int blocks();

    int blockWords();

    /** A word with all of its positions. */
    long fullWord();

    /** Whether each position is in one half only. */
    boolean isBipartite();

    /** Its bit, counted through all words. */
    long goal();

    /** The bit within a half of the position whose distance is the shortest transfer; -1 where there is none. */
    default long start() {
        return -1;
    }

    /** Names every block that is a move away, whichever way the move goes. Any thread may call it. */
    void links(int block, Links links);
}
