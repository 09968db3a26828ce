package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.puzzle.slide.Box;

/**
 * What one pattern table is of.
 *
 * @param homes a bit for the goal cell of each of its tiles
 * @param blank the first cell that the goal's blank can reach without moving them
 */
public record TileGroup(Box box, int homes, int blank) {
    public int tiles() {
        return Integer.bitCount(homes);
    }

    /** Roughly the words of its table: the blank has about two patches to be in. */
    public long words() {
        long sets = 1;
        for (int i = 0; i < tiles(); i++) {
            sets = sets * (box.cells() - i) / (i + 1);
        }
        return 2 * sets * Placements.wordsOf(tiles());
    }

    @Override
    public String toString() {
        return box + " " + homes + " " + blank;
    }
}
