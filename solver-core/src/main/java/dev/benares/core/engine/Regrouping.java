package dev.benares.core.engine;

import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import java.util.List;
import java.util.Optional;

/**
 * Gives the segments that any range of a solution is stored as. A segment is named by its content, so if a chunk
 * refers to these very ids, they are its moves to the byte: they can mend it, or be regrouped with its neighbours'.
 */
public final class Regrouping {
    private final Composer composer;

    public Regrouping(Puzzle puzzle) {
        this.composer = new Composer(puzzle);
    }

    public List<Segment> segmentsOf(MoveRange range) {
        return composer.segmentsOf(range);
    }

    /** The segments that have these ids, unless the ids are not those of the range. */
    public Optional<List<Segment>> recognise(MoveRange range, List<String> ids) {
        List<Segment> segments = segmentsOf(range);
        return segments.stream().map(Segment::id).toList().equals(ids) ? Optional.of(segments) : Optional.empty();
    }
}
