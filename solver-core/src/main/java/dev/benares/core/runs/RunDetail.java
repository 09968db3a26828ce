package dev.benares.core.runs;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.Stretch;
import java.util.List;

/**
 * A run with all that its page shows, read at one moment.
 *
 * @param moves all of a short run's; of a longer one, the first and the last {@link #END_MOVES}
 */
public record RunDetail(Run run, Stretch done, Puzzle puzzle, List<Attempt> attempts, List<StoredMove> moves) {
    /** A run of up to this many moves can be played on its page. */
    public static final int PLAYABLE_MOVES = 1023;

    public static final int END_MOVES = 8;
}
