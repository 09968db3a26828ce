package dev.benares.runner.kind.moves;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import java.time.Duration;
import java.time.Instant;

/** A checked range on its way to the store, with what it cost to produce and check. */
public record TimedMoves(CheckedMoves moves, Instant startedAt, Duration elapsed, Duration cpu) {
    public MoveRange range() {
        return moves.stretch().range();
    }
}
