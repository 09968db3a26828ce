package dev.benares.core.grading;

/** One list of written moves, played under every reading that is still open. */
public interface Play {
    void play(Move move);

    /** The game under the best reading so far. */
    Game game();

    /** Throws {@link BadInputException} if the reading is too unsure for the grade that it gives. */
    Grade grade();

    /** Whether a line could be the task told again, as in "All moved from A to C" or "3 2 1", and not a move. */
    default boolean sumsUp(Move move) {
        return false;
    }
}
