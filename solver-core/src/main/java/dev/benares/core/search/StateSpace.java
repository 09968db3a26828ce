package dev.benares.core.search;

/** A puzzle's positions, numbered from 0, and the moves between them. Every move can be undone. */
public interface StateSpace {
    int MOST_NEIGHBOURS = 12;

    long goal();

    /** The position whose distance from the goal is the shortest transfer; -1 where there is none. */
    long start();

    /** Writes the positions that are one move away, and returns how many there are. */
    int neighbours(long position, long[] out);
}
