package dev.benares.runs;

import dev.benares.moves.MoveRange;
import java.time.Duration;
import java.time.Instant;

/** What one chunk took to produce and check, on one thread. */
public record Timing(int attempt, MoveRange range, Instant startedAt, Duration elapsed, Duration cpu) {}
