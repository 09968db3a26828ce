package dev.benares.runner.kind.moves;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored chunk, as yet unchecked.
 *
 * @param figures null if the row is too damaged to read them
 */
record ChunkRow(MoveRange range, @Nullable Stretch figures, List<String> segmentIds) {
    Stretch stretch() {
        if (figures == null) {
            throw new MismatchException("The chunk of " + range + " is damaged.");
        }
        return figures;
    }
}
