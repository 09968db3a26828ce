package dev.benares.core.moves;

import java.util.List;

/** Moves that the referee has accepted: what it measured, and the moves themselves as segments, in order. */
public record CheckedMoves(Stretch stretch, List<Segment> segments) {
    public CheckedMoves {
        segments = List.copyOf(segments);
    }
}
