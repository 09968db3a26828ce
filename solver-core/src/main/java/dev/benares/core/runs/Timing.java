package dev.benares.core.runs;

import dev.benares.core.moves.MoveRange;
import java.time.Duration;
import java.time.Instant;

/** What one chunk took to produce and check, on one thread. */
public record Timing(int attempt, MoveRange range, Instant startedAt, Duration elapsed, Duration cpu) {}
