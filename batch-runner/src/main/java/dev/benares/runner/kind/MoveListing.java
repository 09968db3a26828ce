package dev.benares.runner.kind;

import dev.benares.core.moves.MoveRange;

/** The stored moves of a run. Holds no turn on the database while it hands them over. */
public interface MoveListing {
    void print(MoveRange range, MoveLines lines);

    /** Writes them as rows of the view {@code moves}. */
    void expand(MoveRange range);
}
