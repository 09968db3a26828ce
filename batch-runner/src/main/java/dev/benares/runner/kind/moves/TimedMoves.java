package dev.benares.runner.kind.moves;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.runner.time.WorkTimer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** A checked range on its way to the store, with what it cost to produce and check. */
public record TimedMoves(CheckedMoves moves, Instant startedAt, Duration elapsed, Duration cpu) {
    public MoveRange range() {
        return moves.stretch().range();
    }

    static TimedMoves of(Clock clock, Supplier<CheckedMoves> solving) {
        Instant startedAt = clock.instant();
        WorkTimer watch = new WorkTimer();
        CheckedMoves moves = solving.get();
        Duration cpu = watch.cpu();
        return new TimedMoves(moves, startedAt, watch.elapsed(), cpu);
    }
}
