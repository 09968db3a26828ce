package dev.benares.core.runs;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;

/**
 * One start of a run.
 *
 * @param seenAt its end; while it runs, or if its process died, its last checkpoint
 */
public record Attempt(
        int number,
        Machine machine,
        int threads,
        Instant startedAt,
        Instant seenAt,
        RunStatus status,
        BigInteger moves,
        Duration elapsed) {}
