package dev.benares.core.runs;

import dev.benares.core.moves.Words;

/** What a run keeps of its moves. */
public enum StoreMode {
    /** Every move, as shared segments. */
    BLOCKS,
    /** The segments, and also a plain row for each move. */
    ROWS,
    /** The chunk rows alone. */
    COUNTS;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
