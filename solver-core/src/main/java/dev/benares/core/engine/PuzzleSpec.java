package dev.benares.core.engine;

import org.jspecify.annotations.Nullable;

/**
 * A puzzle as a user chose it, in the words that are stored with a run.
 *
 * @param family {@code hanoi}, {@code rings} or {@code slide}
 * @param size the number of disks, rings or cells
 * @param box a sliding puzzle's shape, and after a space its walls; null for the others
 * @param pegs 0 for a puzzle that has none
 * @param start a position as users write it, or null for the usual one; likewise {@code goal}
 */
public record PuzzleSpec(
        String family,
        int size,
        String rule,
        int pegs,
        @Nullable String start,
        @Nullable String goal,
        @Nullable String box) {

    public static final PuzzleSpec LEGEND = classicTower(64);

    public PuzzleSpec(String family, int size, String rule, int pegs, @Nullable String start, @Nullable String goal) {
        this(family, size, rule, pegs, start, goal, null);
    }

    public static PuzzleSpec classicTower(int disks) {
        return new PuzzleSpec("hanoi", disks, "classic", 3, null, null);
    }

    public boolean hasOwnPositions() {
        return start != null || goal != null;
    }

    /** The puzzle apart from its size, as in "hanoi, cyclic" or "hanoi, 4 pegs". */
    public String variant() {
        if (box != null) {
            return family + ", " + box.replaceFirst(" .*", " with walls");
        }
        return family + ", " + (pegs > 3 ? pegs + " pegs" : rule) + (hasOwnPositions() ? ", own positions" : "");
    }
}
